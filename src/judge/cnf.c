#include "judge/cnf.h"

#include "base/escape.h"
#include "encode/formula.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

enum { MOST_QUOTED_BYTES = 20, MOST_DIGITS = 10 };

typedef struct {
  Cnf *cnf;
  Buffer *problem;
  const char *next, *line_end;
  size_t line;
  const char *word;
  size_t word_size;
  bool has_header, in_clause;
  int64_t variables, clauses; /* as the header has them */
} Parser;

static bool next_word(Parser *parser) {
  while (parser->next < parser->line_end && isspace((unsigned char)*parser->next))
    parser->next++;
  parser->word = parser->next;
  while (parser->next < parser->line_end && !isspace((unsigned char)*parser->next))
    parser->next++;
  parser->word_size = (size_t)(parser->next - parser->word);
  return parser->word_size;
}

static bool word_is(const Parser *parser, const char *text) {
  return parser->word_size == strlen(text) && !memcmp(parser->word, text, parser->word_size);
}

static bool word_as_number(const Parser *parser, int64_t *number) {
  size_t first = parser->word[0] == '-';
  if (parser->word_size == first || parser->word_size > first + MOST_DIGITS)
    return false;
  *number = 0;
  for (size_t i = first; i < parser->word_size; i++) {
    if (!isdigit((unsigned char)parser->word[i]))
      return false;
    *number = 10 * *number + parser->word[i] - '0';
  }
  *number = first ? -*number : *number;
  return true;
}

static bool expected(const Parser *parser, const char *what) {
  buffer_printf(parser->problem, "line %zu: expected %s", parser->line, what);
  if (parser->word_size) {
    buffer_print(parser->problem, ", not '");
    print_visible(parser->problem, parser->word,
                  parser->word_size < MOST_QUOTED_BYTES ? parser->word_size : MOST_QUOTED_BYTES);
    buffer_put(parser->problem, '\'');
  }
  return false;
}

static bool take_count(Parser *parser, int64_t *count) {
  return next_word(parser) && word_as_number(parser, count) && *count >= 0;
}

static bool take_header(Parser *parser) {
  parser->has_header = word_is(parser, "p") && next_word(parser) && word_is(parser, "cnf") &&
                       take_count(parser, &parser->variables) &&
                       take_count(parser, &parser->clauses) && !next_word(parser);
  return parser->has_header || expected(parser, "the header 'p cnf VARIABLES CLAUSES'");
}

static bool take_literal(Parser *parser) {
  Cnf *cnf = parser->cnf;
  int64_t number;
  if (!word_as_number(parser, &number))
    return expected(parser, "a literal");
  if (llabs(number) > parser->variables || llabs(number) > MOST_VARIABLES) {
    bool declared = llabs(number) <= parser->variables;
    buffer_printf(parser->problem, "line %zu: variable %lld is above %s %lld", parser->line,
                  llabs(number), declared ? "the judge's limit of" : "the header's",
                  declared ? MOST_VARIABLES : (long long)parser->variables);
    return false;
  }
  int literal = (int)number;
  if (!parser->in_clause)
    PUSH(cnf->lines, parser->line);
  PUSH(cnf->literals, literal);
  parser->in_clause = literal;
  if (abs(literal) > cnf->variables)
    cnf->variables = abs(literal);
  return true;
}

static bool take_line(Parser *parser) {
  if (!next_word(parser) || parser->word[0] == 'c')
    return true;
  if (!parser->has_header)
    return take_header(parser);
  while (take_literal(parser))
    if (!next_word(parser))
      return true;
  return false;
}

static bool check_whole(const Parser *parser) {
  size_t clauses = parser->cnf->lines.size;
  if (!parser->has_header)
    buffer_print(parser->problem, parser->line ? "it printed no formula" : "it printed nothing");
  else if (parser->in_clause)
    buffer_printf(parser->problem, "line %zu: this clause does not end with 0",
                  clause_line(parser->cnf, clauses - 1));
  else if ((int64_t)clauses != parser->clauses)
    buffer_printf(parser->problem, "the header counts %lld clauses, but there are %zu",
                  (long long)parser->clauses, clauses);
  else
    return true;
  return false;
}

static void cnf_clear(Cnf *cnf) {
  CLEAR(cnf->literals);
  CLEAR(cnf->lines);
  cnf->variables = 0;
}

bool cnf_read(Cnf *cnf, const Buffer *text, Buffer *problem) {
  Parser parser = {.cnf = cnf, .problem = problem};
  cnf_clear(cnf);
  for (size_t at = 0; at < text->size; at = (size_t)(parser.line_end - text->data) + 1) {
    const char *end = memchr(text->data + at, '\n', text->size - at);
    parser.next = text->data + at;
    parser.line_end = end ? end : text->data + text->size;
    parser.line++;
    if (!take_line(&parser))
      return false;
  }
  return !cnf_failed(cnf) && check_whole(&parser);
}

/* The first cell is 1 to 9 in the plain numbering, and 111 to 119 in the decimal one. */
static bool is_decimal(const Cnf *cnf, Shape shape) {
  int lowest = INT_MAX;
  for (size_t i = 0; i < cnf->literals.size; i++)
    if (cnf->literals.items[i] && abs(cnf->literals.items[i]) < lowest)
      lowest = abs(cnf->literals.items[i]);
  return shape.side <= MAX_DECIMAL_SIDE && lowest >= decimal_variable(shape, 0, 0) &&
         lowest <= decimal_variable(shape, 0, shape.side - 1U);
}

/* A number that names no cell and digit, such as 120 or 1000, is a helper. */
static int plain_from_decimal(Shape shape, int variable) {
  unsigned number = (unsigned)variable, side = shape.side;
  unsigned row = number / 100 - 1, column = number / 10 % 10 - 1, digit = number % 10 - 1;
  if (row < side && column < side && digit < side)
    return plain_variable(shape, row * side + column, digit);
  return last_variable(plain_variable, shape) + variable;
}

Numbering *cnf_renumber(Cnf *cnf, Shape shape) {
  if (!is_decimal(cnf, shape))
    return plain_variable;
  for (size_t i = 0; i < cnf->literals.size; i++) {
    int *literal = &cnf->literals.items[i];
    if (*literal)
      *literal = (*literal < 0 ? -1 : 1) * plain_from_decimal(shape, abs(*literal));
  }
  cnf->variables += last_variable(plain_variable, shape);
  return decimal_variable;
}

static bool keep_literals(void *cnf, const int *literals, size_t count) {
  int *kept = EXTEND(((Cnf *)cnf)->literals, count);
  return kept && memcpy(kept, literals, count * sizeof *literals);
}

void cnf_encode(Cnf *cnf, Puzzle puzzle) {
  Formula formula = {0};
  Sink sink;
  cnf_clear(cnf);
  sink_start(&sink, keep_literals, cnf);
  formula_prepare(&formula, TEXTBOOK_ENCODING, puzzle);
  cnf->literals.failed |= !formula_emit(&formula, &sink);
  cnf->variables = formula.cell_variables;
  assert(cnf_failed(cnf) || formula.variables == formula.cell_variables);
  formula_free(&formula);
}

void cnf_free(Cnf *cnf) {
  RELEASE(cnf->literals);
  RELEASE(cnf->lines);
}

const int *next_clause(const Cnf *cnf, const int *previous) {
  const int *first = cnf->literals.items;
  size_t next = previous ? (size_t)(previous - first) + clause_size(previous) + 1 : 0;
  return next < cnf->literals.size ? first + next : NULL;
}
