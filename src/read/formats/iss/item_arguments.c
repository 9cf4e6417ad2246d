#include "read/formats/iss/item_arguments.h"

#include "puzzle/extra_cells.h"
#include "read/formats/percent.h"

bool iss_expected(IssParser *parser, Piece where, const char *what) {
  return iss_fail(parser, where, "expected %s here, as in .%s%s", what, parser->type->name,
                  parser->type->example);
}

bool parse_iss_number(IssParser *parser, Piece word, int32_t *number) {
  Piece digits = word;
  bool negative = piece_at(word, 0) == '-';
  piece_take(&digits, negative);
  if (!digits.size || piece_span(digits, DECIMAL_DIGITS) < digits.size)
    return iss_expected(parser, word, "a number");
  if (piece_number(digits) < 0 || piece_number(digits) > MAX_RULE_VALUE)
    return iss_fail(parser, word, "this number is beyond a million");
  *number = negative ? -piece_number(digits) : piece_number(digits);
  return true;
}

bool parse_iss_digit(IssParser *parser, Piece word, int32_t *digit) {
  if (!parse_iss_number(parser, word, digit))
    return false;
  int lowest = lowest_value(parser->shape), highest = highest_value(parser->shape);
  return (*digit >= lowest && *digit <= highest) ||
         iss_fail(parser, word, "%d is no digit from %d to %d", *digit, lowest, highest);
}

/* A row or a column, from 0. A character that names none gives one beyond every grid. */
static unsigned coordinate(char glyph) {
  const char *found = strchr(iss_coordinates, glyph | 0x20);
  return found ? (unsigned)(found - iss_coordinates) : MAX_VARIANT_SIDE;
}

static bool fail_off_grid(IssParser *parser, Piece word) {
  return iss_fail(parser, word, "%.*s is off the %ux%u grid", (int)word.size, word.text,
                  parser->shape.rows, parser->shape.columns);
}

/* Is one of the letters at this index, and something like a coordinate after it? */
static bool has_coordinate(Piece word, size_t index, const char *letters) {
  char next = piece_at(word, index + 1);
  return is_one_of(piece_at(word, index), letters) && (is_digit(next) || is_letter(next));
}

/* "VX2", or "VX" in a group of one. */
static bool parse_extra_cell(IssParser *parser, Piece word, unsigned *cell) {
  Piece number = piece_from(word, 1);
  Piece name = piece_take(&number, piece_span(number, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
  CellGroup group = group_named(draft_rules(parser->draft), name.text, name.size);
  if (!group.count)
    return iss_fail(parser, word, "no .Var has made a cell of this name");
  int index = !number.size ? group.count == 1 : group.count > 1 ? piece_number(number) : 0;
  *cell = (unsigned)(group.first + index - 1);
  if (index >= 1 && index <= group.count)
    return true;
  return group.count == 1 ? iss_fail(parser, word, "this group has only the cell V%s", group.name)
                          : iss_fail(parser, word, "this group has the cells V%s1 to V%s%d",
                                     group.name, group.name, group.count);
}

/* Such as R10C2, which is how most other programs write it. */
static bool is_decimal_cell(Piece word) {
  return word.size > 4 && word.size <= 6 && is_one_of(word.text[0], "Rr") &&
         piece_count(word, "Cc") == 1 && piece_count(word, DECIMAL_DIGITS) == word.size - 2;
}

bool parse_unmoved_cell(IssParser *parser, Piece word, unsigned *cell) {
  Shape shape = parser->shape;
  if (piece_at(word, 0) == 'V')
    return parse_extra_cell(parser, word, cell);
  if (is_decimal_cell(word))
    return longer_side(shape) <= 9
               ? fail_off_grid(parser, word)
               : iss_fail(parser, word, "rows and columns 10 to 16 are a to g, as in RaC1");
  if (!has_coordinate(word, 0, "Rr") || !has_coordinate(word, 2, "Cc"))
    return iss_expected(parser, word, "a cell");
  if (word.size > 4)
    return iss_expected(parser, piece_slice(word, 4, 0), "a \"~\" or the \".\" of the next item");
  unsigned row = coordinate(word.text[1]), column = coordinate(word.text[3]);
  *cell = row * shape.columns + column;
  return (row < shape.rows && column < shape.columns) || fail_off_grid(parser, word);
}

bool parse_iss_cell(IssParser *parser, Piece word, unsigned *cell) {
  Shift shift = parser->shift;
  if (!parse_unmoved_cell(parser, word, cell))
    return false;
  if (!shift.depth)
    return true;
  Puzzle puzzle = draft_puzzle(parser->draft);
  if (group_of_cell(puzzle, (int)*cell).first != shift.group)
    return iss_fail(parser, word,
                    "this cell is not in one group with the origin of its .Replicate");
  int moved = cell_moved(puzzle, (int)*cell, shift.down, shift.right);
  *cell = (unsigned)moved;
  return moved != NO_CELL || iss_fail(parser, word, ".Replicate moves this cell off the grid");
}

const char *parse_iss_label(Piece word, char label[MAX_LABEL_BYTES + 1]) {
  size_t size = 0;
  for (word = piece_from(word, 1); word.size && size <= MAX_LABEL_BYTES;)
    label[size++] = take_unescaped(&word, 1);
  if (size > MAX_LABEL_BYTES) /* back to the first byte of a character */
    for (size--; size && (label[size] & 0xc0) == 0x80;)
      size--;
  label[size] = '\0';
  return *label ? label : NULL;
}

bool append_iss_cell(IssParser *parser, Piece word, Rule *rule) {
  unsigned cell = 0;
  if (!parse_iss_cell(parser, word, &cell))
    return false;
  if (rule->size == MAX_RULE_CELLS)
    return iss_fail(parser, word, "a rule has at most %d cells", MAX_RULE_CELLS);
  rule->cells[rule->size++] = (uint16_t)cell;
  return true;
}

/* The tenth row is "R10" or "Ra". */
bool append_row_or_column(IssParser *parser, Piece word, Rule *rule) {
  assert(!rule->size);
  bool has_two_digits = word.size == 3 && word.text[1] == '1' && is_digit(word.text[2]);
  if (!has_coordinate(word, 0, "RrCc") || (word.size > 2 && !has_two_digits))
    return iss_expected(parser, word, "a row or a column");
  bool is_row = is_one_of(word.text[0], "Rr");
  unsigned rows = parser->shape.rows, columns = parser->shape.columns;
  unsigned line = has_two_digits ? (unsigned)piece_number(piece_slice(word, 1, 2)) - 1
                                 : coordinate(word.text[1]);
  if (line >= (is_row ? rows : columns))
    return fail_off_grid(parser, word);
  for (unsigned i = 0; i < (is_row ? columns : rows); i++)
    rule->cells[rule->size++] = (uint16_t)(is_row ? line * columns + i : i * columns + line);
  return true;
}

bool append_remaining_cells(IssParser *parser, Rule *rule) {
  do {
    if (!append_iss_cell(parser, next_argument(parser), rule))
      return false;
  } while (parser->rest.size);
  return true;
}
