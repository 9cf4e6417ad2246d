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
