#include "puzzle/rules/pattern.h"

#include <ctype.h>

typedef struct {
  const char *at, *fault;
  Shape shape;
  Pattern *pattern;
  int depth;
} Parser;

enum { UNBOUNDED = -1 };

static void fail(Parser *parser, const char *fault) {
  if (!parser->fault)
    parser->fault = fault;
}

static bool skip(Parser *parser, char sign) {
  bool is_there = *parser->at == sign;
  parser->at += is_there;
  return is_there;
}

static void add_step(Parser *parser, StepKind kind, Digits digits) {
  if (parser->pattern->size == MAX_PATTERN_STEPS)
    fail(parser, "its pattern has more than 10000 parts, with the repeats written out");
  else if (!PUSH(*parser->pattern, (PatternStep){kind, digits}))
    fail(parser, "there is no memory for its pattern");
}

/* Letters in either case are the values from 10. */
static unsigned parse_digit(Parser *parser) {
  int glyph = tolower((unsigned char)*parser->at);
  int value = isdigit(glyph) ? glyph - '0' : glyph >= 'a' ? glyph - 'a' + 10 : -1;
  if (value < lowest_value(parser->shape) || value > highest_value(parser->shape)) {
    fail(parser, glyph ? "its pattern has something else where a digit of the grid should be"
                       : "its pattern has a \"[\" without a \"]\"");
    return 0;
  }
  parser->at++;
  return (unsigned)(value - lowest_value(parser->shape));
}

/* What follows a "[". */
static Digits parse_class(Parser *parser) {
  bool negated = skip(parser, '^');
  Digits digits = 0;
  do {
    unsigned first = parse_digit(parser), last = skip(parser, '-') ? parse_digit(parser) : first;
    if (last < first)
      fail(parser, "its pattern has a range that runs backwards");
    digits |= digit_bit(last + 1) - digit_bit(first);
  } while (!parser->fault && !skip(parser, ']'));
  return negated ? all_digits(parser->shape) & ~digits : digits;
}

static int parse_count(Parser *parser) {
  int count = 0;
  if (!isdigit((unsigned char)*parser->at))
    fail(parser, "its pattern has a repeat that is not like {2}, {2,} or {2,5}");
  for (; isdigit((unsigned char)*parser->at); parser->at++)
    count = count > MAX_PATTERN_STEPS ? count : 10 * count + *parser->at - '0';
  return count;
}

/* False if no repeat follows. */
static bool parse_repeat(Parser *parser, int *least, int *most) {
  *least = *parser->at == '+';
  *most = *parser->at == '?' ? 1 : UNBOUNDED;
  if (!skip(parser, '{'))
    return skip(parser, '*') || skip(parser, '+') || skip(parser, '?');
  *least = *most = parse_count(parser);
  if (skip(parser, ','))
    *most = *parser->at == '}' ? UNBOUNDED : parse_count(parser);
  if (!skip(parser, '}') || (*most != UNBOUNDED && *most < *least))
    fail(parser, "its pattern has a repeat that is not like {2}, {2,} or {2,5}");
  return !parser->fault;
}

/* Repeats the steps from `first` on. Optional copies nest, as in x(x(x)?)?, which needs fewer arcs
 * than xx?x? does. */
static void repeat(Parser *parser, size_t first, int least, int most) {
  Pattern *pattern = parser->pattern;
  size_t end = pattern->size;
  int copies = most != UNBOUNDED ? most : least ? least : 1;
  if (!copies) { /* x stays and counts against the limit, but an impossible digit follows it */
    add_step(parser, STEP_DIGIT, 0);
    add_step(parser, STEP_THEN, 0);
  }
  for (int copy = 1; copy < copies && !parser->fault; copy++)
    for (size_t i = first; i < end; i++)
      add_step(parser, pattern->items[i].kind, pattern->items[i].digits);
  if (most == UNBOUNDED)
    add_step(parser, STEP_AGAIN, 0);
  for (int copy = copies ? copies : 1; copy && !parser->fault; copy--) {
    if (copy > least) {
      add_step(parser, STEP_EMPTY, 0);
      add_step(parser, STEP_OR, 0);
    }
    if (copy > 1)
      add_step(parser, STEP_THEN, 0);
  }
}

/* NOLINTBEGIN(misc-no-recursion): at most MAX_PATTERN_DEPTH deep */
static void parse_choice(Parser *parser);

static void parse_group(Parser *parser) {
  if (++parser->depth > MAX_PATTERN_DEPTH)
    fail(parser, "its pattern has brackets more than 50 deep");
  else
    parse_choice(parser);
  parser->depth--;
  if (!skip(parser, ')'))
    fail(parser, "its pattern has a \"(\" without a \")\"");
}

static void parse_part(Parser *parser) {
  size_t first = parser->pattern->size;
  if (skip(parser, '('))
    parse_group(parser);
  else if (skip(parser, '['))
    add_step(parser, STEP_DIGIT, parse_class(parser));
  else if (skip(parser, '.'))
    add_step(parser, STEP_DIGIT, all_digits(parser->shape));
  else
    add_step(parser, STEP_DIGIT, digit_bit(parse_digit(parser)));
  for (int least, most; !parser->fault && parse_repeat(parser, &least, &most);)
    repeat(parser, first, least, most);
}

static void parse_sequence(Parser *parser) {
  add_step(parser, STEP_EMPTY, 0);
  while (!parser->fault && *parser->at && *parser->at != '|' && *parser->at != ')') {
    parse_part(parser);
    add_step(parser, STEP_THEN, 0);
  }
}

static void parse_choice(Parser *parser) {
  parse_sequence(parser);
  while (!parser->fault && skip(parser, '|')) {
    parse_sequence(parser);
    add_step(parser, STEP_OR, 0);
  }
}
/* NOLINTEND(misc-no-recursion) */

const char *parse_pattern(Pattern *pattern, const char *text, Shape shape) {
  Parser parser = {.at = text, .shape = shape, .pattern = pattern};
  parse_choice(&parser);
  if (*parser.at)
    fail(&parser, "its pattern has a \")\" without a \"(\"");
  return parser.fault;
}
