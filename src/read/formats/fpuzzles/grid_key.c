/* The "grid" of f-puzzles: each cell's given, its allowed digits and its region. */
#include "read/formats/fpuzzles/parser.h"
#include "read/formats/labelled_parts.h"

bool is_cell_key(const char *key) {
  return is_listed_word(key, " value given region parity givenPencilMarks centerPencilMarks "
                             "cornerPencilMarks candidates c cArray highlight ");
}

static bool read_size(FpuzzlesParser *parser, const json_t *object) {
  int side;
  const json_t *size = json_object_get(object, parser->key = "size");
  if (!json_whole_number(size, &side) || side < MIN_SIDE || side > MAX_VARIANT_SIDE)
    return fpuzzles_fail(parser, "expected a number from %d to %d", MIN_SIDE, MAX_VARIANT_SIDE);
  start_draft(parser->draft, usual_shape((unsigned)side));
  const json_t *rows = json_object_get(object, parser->key = "grid");
  if (json_array_size(rows) != (size_t)side)
    return fpuzzles_fail(parser, "expected %d rows, not %zu", side, json_array_size(rows));
  for (size_t row = 0; row < (size_t)side; row++)
    if (json_array_size(json_array_get(rows, row)) != (size_t)side)
      return fpuzzles_fail(parser, "expected %d cells in row %zu", side, row + 1);
  return true;
}

/* A value that is not given is somebody's entry, or the solution. */
static bool read_given(FpuzzlesParser *parser, unsigned cell, const json_t *object) {
  const json_t *value = json_object_get(object, "value");
  if (json_is_unset(json_object_get(object, "given")) || json_is_unset(value))
    return true;
  parser->draft->cells[cell] = (uint16_t)json_digit(value, parser->draft->shape);
  return parser->draft->cells[cell] ||
         fpuzzles_fail(parser, "expected a value from 1 to %u", parser->draft->shape.side);
}

static bool allow_only(FpuzzlesParser *parser, unsigned cell, Digits digits) {
  int allowed = (int)(digits & all_digits(parser->draft->shape));
  return fpuzzles_add(
      parser, &(Rule){.kind = RULE_DIGITS, .size = 1, .value = allowed, .cells = {(uint16_t)cell}});
}

static bool read_parity(FpuzzlesParser *parser, unsigned cell, const json_t *parity) {
  if (json_is_unset(parity))
    return true;
  if (!is_listed_word(json_text(parity), " Odd Even "))
    return fpuzzles_fail(parser, "expected the parity Odd or Even");
  return allow_only(parser, cell, *json_text(parity) == 'O' ? ODD_DIGITS : EVEN_DIGITS);
}

/* A given overrides them. */
static bool read_allowed_digits(FpuzzlesParser *parser, unsigned cell, const json_t *list) {
  if (json_is_unset(list) || one_digit(parser->draft->cells[cell]))
    return true;
  Digits digits = 0;
  for (size_t i = 0; !i || i < json_array_size(list); i++) {
    Digits digit = json_digit(json_array_get(list, i), parser->draft->shape);
    if (!digit)
      return fpuzzles_fail(parser, "expected a list of the grid's digits in \"givenPencilMarks\"");
    digits |= digit;
  }
  return allow_only(parser, cell, digits);
}

/* Without the key, a cell is in its box. With null or -1, it is in no region. */
static bool read_region(FpuzzlesParser *parser, unsigned cell, const json_t *value, int *region) {
  *region = value ? NO_PART : (int)box_of_cell(parser->draft->shape, cell);
  return !value || json_is_null(value) || json_number_value(value) == -1 ||
         json_whole_number(value, region) || fpuzzles_fail(parser, "expected a region's number");
}

static bool read_cell(FpuzzlesParser *parser, unsigned cell, const json_t *object, int *region) {
  if (!json_is_object(object))
    return fpuzzles_fail(parser, "expected an object");
  const char *key;
  json_t *value;
  FOR_EACH_KEY(object, key, value) {
    if (!json_is_unset(value) && !is_cell_key(key))
      note_unknown_rule(parser->draft, 0, "the key \"%.60s\" of a cell", key);
  }
  return read_given(parser, cell, object) &&
         read_parity(parser, cell, json_object_get(object, "parity")) &&
         read_allowed_digits(parser, cell, json_object_get(object, "givenPencilMarks")) &&
         read_region(parser, cell, json_object_get(object, "region"), region);
}

/* Every grid is read as a jigsaw first. The "boxes" of a prime side are its rows. */
bool read_fpuzzles_cells(FpuzzlesParser *parser, const json_t *object) {
  if (!read_size(parser, object))
    return false;
  Draft *draft = parser->draft;
  const json_t *rows = json_object_get(object, "grid");
  PartCell regions[MAX_RULE_CELLS] = {{0}};
  for (unsigned cell = 0; cell < draft->shape.cells; cell++) {
    unsigned row = cell / draft->shape.side, column = cell % draft->shape.side;
    char name[24];
    snprintf(name, sizeof name, "R%uC%u", row + 1, column + 1);
    if (!read_cell(&(FpuzzlesParser){.draft = draft, .key = name}, cell,
                   json_array_get(json_array_get(rows, row), column), &regions[cell].label))
      return false;
  }
  if (!add_rule(draft, 0, &(Rule){.kind = RULE_NO_BOXES}) ||
      !add_parts(draft, RULE_JIGSAW, regions))
    return false;
  turn_regions_into_boxes(draft);
  return true;
}
