#include "read/formats/fpuzzles/parser.h"

#include "puzzle/rules/rules.h"
#include "read/text/piece.h"

bool fpuzzles_fail(FpuzzlesParser *parser, const char *format, ...) {
  char text[200];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  if (parser->item)
    return note_problem(parser->draft, 0, "f-puzzles \"%s\", item %zu: %s", parser->key,
                        parser->item, text);
  return note_problem(parser->draft, 0, "f-puzzles \"%s\": %s", parser->key, text);
}

bool fpuzzles_add(FpuzzlesParser *parser, const Rule *rule) {
  const char *fault = rule_fault(rule, parser->draft->shape);
  return fault ? fpuzzles_fail(parser, "%s", fault) : add_rule(parser->draft, 0, rule);
}

bool json_is_unset(const json_t *value) {
  return !json_is_true(value) && !json_is_number(value) && !json_string_length(value) &&
         !json_array_size(value) && !json_object_size(value);
}

const char *json_text(const json_t *value) {
  return json_is_string(value) ? json_string_value(value) : "";
}

bool json_whole_number(const json_t *value, int *number) {
  double real = json_is_number(value) ? json_number_value(value) : -1;
  if (json_is_string(value))
    real = piece_number(piece_trim((Piece){json_text(value), json_string_length(value), 0}));
  if (real > MAX_RULE_VALUE) /* fits an int, and is still too much for any rule */
    real = MAX_RULE_VALUE + 1;
  if (real < 0 || real != (int)real)
    return false;
  *number = (int)real;
  return true;
}

bool is_listed_word(const char *word, const char *list) {
  assert(list[0] == ' ');
  size_t size = strlen(word);
  if (!size || strchr(word, ' '))
    return false;
  for (const char *at = list; (at = strstr(at, word)); at++)
    if (at[-1] == ' ' && at[size] == ' ')
      return true;
  return false;
}

static bool take_coordinate(Piece *rest, const char *letters, int *coordinate) {
  if (!is_one_of(piece_at(*rest, 0), letters))
    return false;
  piece_take(rest, 1);
  *coordinate = piece_number(piece_take(rest, piece_span(*rest, DECIMAL_DIGITS))) - 1;
  return *coordinate >= -1;
}

bool parse_square(const char *name, Square *square) {
  Piece rest = piece_of(name);
  return take_coordinate(&rest, "Rr", &square->row) &&
         take_coordinate(&rest, "Cc", &square->column) && !rest.size;
}
