#include "read/formats/iss/own_lines.h"

#include "base/base64.h"
#include "read/formats/percent.h"

static bool line_goes_on(const IssParser *parser) {
  return parser->rest.size > 1 && !is_one_of(parser->rest.text[1], "~_");
}

static bool append_gap(IssParser *parser, Piece word, Rule *rule) {
  if (rule->size == MAX_RULE_CELLS || rule->numbers[rule->size] == INT8_MAX)
    return iss_fail(parser, word, "this line has no room for another gap");
  rule->numbers[rule->size]++;
  return true;
}

/* Takes the cells and gaps up to the end, an empty argument or a name. */
static bool take_line(IssParser *parser, Rule *rule) {
  do {
    Piece word = next_argument(parser);
    bool is_gap = rule->kind != RULE_REGEX && piece_equals(word, "-");
    if (!(is_gap ? append_gap : append_iss_cell)(parser, word, rule))
      return false;
  } while (line_goes_on(parser));
  return true;
}

/* Several lines may share a text. An empty argument parts them, or a name for those that follow. */
static bool read_lines(IssParser *parser, Rule *type, Buffer *text) {
  char label[MAX_LABEL_BYTES + 1];
  bool works = true, any = false;
  type->text = buffer_string(text);
  while (works && !text->failed && parser->rest.size) {
    Rule line = *type;
    if (line_goes_on(parser)) {
      works = take_line(parser, &line) && add_item_rule(parser, &line);
      any = true;
      continue;
    }
    Piece name = next_argument(parser);
    if (name.size && type->kind == RULE_NFA)
      type->label = parse_iss_label(name, label);
    else if (name.size)
      works = iss_expected(parser, name, "a cell");
  }
  type->text = type->label = NULL;
  parser->draft->out_of_memory |= text->failed;
  buffer_free(text);
  return works && (any || iss_expected(parser, parser->rest, "a cell"));
}

/* White space does not count. A NUL must not end the pattern, so it becomes another wrong sign. */
static void add_to_pattern(Buffer *pattern, char glyph) {
  if (!is_one_of(glyph, " \t\r\n"))
    buffer_put(pattern, (char)(glyph ? glyph : '!'));
}

/* The base 64 of ISS has no padding, but that of other programs does. */
static Piece take_packed(IssParser *parser) {
  Piece word = next_argument(parser);
  while (word.size && word.text[word.size - 1] == '=')
    word.size--;
  return word;
}

/* Older links have the pattern %-escaped. */
bool read_iss_regex(IssParser *parser, Rule *rule) {
  Piece word = take_packed(parser);
  Buffer pattern = {0};
  Base64Reader bytes = {0};
  bool is_escaped = piece_count(word, "%");
  if (!is_escaped && !open_base64(&bytes, word.text, word.size))
    return iss_expected(parser, word, "a pattern in base 64");
  while (is_escaped ? word.size : has_bits(&bytes, 8))
    add_to_pattern(&pattern, (char)(is_escaped ? take_unescaped(&word, 1) : take_bits(&bytes, 8)));
  return read_lines(parser, rule, &pattern);
}

/* ISS writes nothing for an automaton that accepts nothing. */
bool read_iss_nfa(IssParser *parser, Rule *rule) {
  static const char accepts_nothing[] = "A-AA";
  Piece word = take_packed(parser);
  Buffer packed = {0};
  if (word.size)
    buffer_append(&packed, word.text, word.size);
  else
    buffer_print(&packed, accepts_nothing);
  return read_lines(parser, rule, &packed);
}

bool read_iss_segments(IssParser *parser, Rule *rule) {
  return take_line(parser, rule) && add_item_rule(parser, rule);
}

bool read_iss_loop(IssParser *parser, Rule *rule) {
  if (!parse_iss_number(parser, next_argument(parser), &rule->value))
    return false;
  do {
    if (!append_iss_cell(parser, next_argument(parser), rule))
      return false;
  } while (parser->rest.size && !piece_equals(parser->rest, "~LOOP"));
  rule->numbers[0] = (int8_t)piece_equals(next_argument(parser), "LOOP");
  return add_item_rule(parser, rule);
}
