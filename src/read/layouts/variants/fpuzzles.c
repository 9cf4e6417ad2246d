/* The grid, its regions, and the keys that are no rules. fpuzzles_rules.c has the others. */
#include "read/layouts/variants/fpuzzles.h"

#include "puzzle/rule_check.h"
#include "read/layouts/variants/fpuzzles_board.h"

enum { NO_REGION = -1, LONGEST_TITLE = 200 };

bool is_fpuzzles(const json_t *object) {
  const json_t *first_row = json_array_get(json_object_get(object, "grid"), 0);
  return json_object_get(object, "size") && json_is_object(json_array_get(first_row, 0));
}

static bool read_size(Board *board, const json_t *object) {
  int side;
  const json_t *size = json_object_get(object, board->key = "size");
  if (!whole_number(size, &side) || side < MIN_SIDE || side > MAX_VARIANT_SIDE)
    return board_fail(board, "expected a number from %d to %d", MIN_SIDE, MAX_VARIANT_SIDE);
  if (!shape_for_side((unsigned)side, &board->shape))
    board->shape = shape_of(1, (unsigned)side);
  const json_t *grid = json_object_get(object, board->key = "grid");
  if (json_array_size(grid) != (size_t)side)
    return board_fail(board, "expected %d rows, not %zu", side, json_array_size(grid));
  for (size_t row = 0; row < (size_t)side; row++)
    if (json_array_size(json_array_get(grid, row)) != (size_t)side)
      return board_fail(board, "expected %d cells in row %zu", side, row + 1);
  return true;
}

static int box_of(Shape shape, unsigned cell) {
  return (int)(cell / shape.side / shape.box_height * shape.box_height +
               cell % shape.side / shape.box_width);
}

static bool add_digit(const Board *board, const json_t *value, Digits *digits) {
  int digit;
  if (!whole_number(value, &digit) || digit < 1 || digit > (int)board->shape.side)
    return false;
  *digits |= digit_bit((unsigned)digit - 1);
  return true;
}

static bool allow_only(Board *board, unsigned cell, Digits digits) {
  return board_add(board, &(Rule){.kind = RULE_DIGITS,
                                  .size = 1,
                                  .value = (int)(digits & all_digits(board->shape)),
                                  .cells = {(uint8_t)cell}});
}

static bool read_cell_key(Board *board, unsigned cell, const char *key, const json_t *value) {
  static const char others[] = " value given region centerPencilMarks cornerPencilMarks candidates "
                               "c cArray highlight ";
  if (is_unset(value) || is_listed(key, others))
    return true;
  if (!strcmp(key, "parity")) {
    const char *parity = json_string_value(value);
    if (!parity || !is_listed(parity, " Odd Even "))
      return board_fail(board, "expected the parity Odd or Even");
    return allow_only(board, cell, *parity == 'O' ? 0x5555 : 0xaaaa);
  }
  if (strcmp(key, "givenPencilMarks") != 0)
    return board_fail(board, "satdoku does not know the key \"%.60s\"", key);
  Digits digits = 0;
  for (size_t i = 0; !i || i < json_array_size(value); i++)
    if (!add_digit(board, json_array_get(value, i), &digits))
      return board_fail(board, "expected a list of the grid's digits in \"%s\"", key);
  return allow_only(board, cell, digits);
}

/* A value that is not given is somebody's entry. An absent region is the box, and null is none. */
static bool read_cell(Board *board, unsigned cell, json_t *object, int *region) {
  if (!json_is_object(object))
    return board_fail(board, "expected an object");
  json_t *value = json_object_get(object, "value");
  Digits given = 0;
  if (!is_unset(json_object_get(object, "given")) && !is_unset(value) &&
      !add_digit(board, value, &given))
    return board_fail(board, "expected a value from 1 to %u", board->shape.side);
  board->cells[cell] = (uint16_t)(given ? given : all_digits(board->shape));
  value = json_object_get(object, "region");
  *region = value ? NO_REGION : box_of(board->shape, cell);
  if (value && !json_is_null(value) && !whole_number(value, region))
    return board_fail(board, "expected a region's number");
  const char *key;
  json_object_foreach(object, key, value) {
    if (!read_cell_key(board, cell, key, value))
      return false;
  }
  return true;
}

static bool are_boxes(const int *regions, Shape shape) {
  for (unsigned a = 0; a < shape.cells; a++)
    for (unsigned b = 0; b < a; b++)
      if (regions[a] == NO_REGION ||
          (regions[a] == regions[b]) != (box_of(shape, a) == box_of(shape, b)))
        return false;
  return true;
}

static bool add_regions(Board *board, int *regions) {
  unsigned side = board->shape.side;
  for (unsigned first = 0; first < board->shape.cells; first++) {
    Rule rule = {.kind = RULE_JIGSAW};
    int region = regions[first];
    for (unsigned cell = first; region != NO_REGION && cell < board->shape.cells; cell++)
      if (regions[cell] == region) {
        rule.cells[rule.size++] = (uint8_t)cell;
        regions[cell] = NO_REGION;
      }
    if (rule.size && rule.size != side)
      return board_fail(board, "the region of R%uC%u has %u cells, and needs %u", first / side + 1,
                        first % side + 1, rule.size, side);
    if (rule.size && !board_add(board, &rule))
      return false;
  }
  return true;
}

/* Regions that are boxes of any shape make no jigsaw. */
static bool read_regions(Board *board, int *regions) {
  unsigned side = board->shape.side;
  for (unsigned height = 2; height < side; height++)
    if (side % height == 0 && are_boxes(regions, shape_of(height, side / height))) {
      board->shape = shape_of(height, side / height);
      return true;
    }
  return board_add(board, &(Rule){.kind = RULE_NO_BOXES}) && add_regions(board, regions);
}

static bool read_cells(Board *board, const json_t *grid) {
  int regions[MAX_RULE_CELLS] = {0};
  char name[24];
  bool good = true;
  board->key = name;
  for (unsigned cell = 0; good && cell < board->shape.cells; cell++) {
    unsigned row = cell / board->shape.side, column = cell % board->shape.side;
    snprintf(name, sizeof name, "R%uC%u", row + 1, column + 1);
    good =
        read_cell(board, cell, json_array_get(json_array_get(grid, row), column), &regions[cell]);
  }
  board->key = "grid";
  return good && read_regions(board, regions);
}

/* The picture of a rule that has its own key, or a cage that only carries data or fog. */
static bool is_harmless(const char *key, const json_t *drawing) {
  const char *value = json_string_value(json_object_get(drawing, "value"));
  if (!is_unset(json_object_get(drawing, "fromConstraint")) ||
      !is_unset(json_object_get(drawing, "isNewConstraint")))
    return true;
  return !strcmp(key, "cage") && value &&
         (is_listed(value, " FOW FOGLIGHT ") || !strncmp(value, "solution:", 9) ||
          is_unset(json_object_get(drawing, "cells")));
}

static void warn_of_drawings(Board *board, const json_t *object) {
  static const char *const keys[] = {"line", "circle", "rectangle", "text", "cage"};
  for (size_t i = 0; i < COUNT_OF(keys); i++) {
    const json_t *list = json_object_get(object, keys[i]);
    bool harmless = is_unset(list) || json_is_array(list);
    for (size_t j = 0; j < json_array_size(list); j++)
      harmless &= is_harmless(keys[i], json_array_get(list, j));
    if (!harmless)
      board_warn(board, "drawings under \"%s\" may stand for a rule that was not applied", keys[i]);
  }
}

static bool read_keys(Board *board, json_t *object) {
  static const char read_elsewhere[] =
      " size grid title solution negative nonconsecutive line circle rectangle text cage ";
  static const char no_rules[] =
      " author ruleset disabledlogic truecandidatesoptions metadata "
      "successMessage highlightConflicts fogofwar foglight triggereffect ";
  json_t *value;
  json_object_foreach(object, board->key, value) {
    if (!is_unset(value) && !is_listed(board->key, read_elsewhere) &&
        !is_listed(board->key, no_rules) && !read_rule_key(board, value))
      return false;
  }
  Puzzle puzzle = board_puzzle(board);
  board->key = "disjointgroups";
  if (has_rule(puzzle.rules, RULE_DISJOINT) && !has_boxes(puzzle))
    return board_fail(board, "it needs regions that are boxes");
  return read_negative_rules(board, object);
}

/* Only a complete solution says anything: it is a list, or a string of one digit for each cell. */
static void check_solution(Board *board, const json_t *solution) {
  uint16_t cells[MAX_RULE_CELLS];
  const char *text = json_string_value(solution);
  if ((text ? strlen(text) : json_array_size(solution)) != board->shape.cells)
    return;
  for (unsigned cell = 0; cell < board->shape.cells; cell++) {
    Digits digit = 0;
    if (text && text[cell] >= '1' && text[cell] <= '9')
      digit = digit_bit((unsigned)(text[cell] - '1'));
    else if (!add_digit(board, json_array_get(solution, cell), &digit))
      return;
    cells[cell] = (uint16_t)digit;
  }
  if (!is_solution(board_puzzle(board), (Grid){board->shape, cells}))
    board_warn(board, "its \"solution\" breaks the rules as read, so its prose may change them");
}

static Span keep_title(Chunk *chunk, const char *title) {
  size_t size = title ? strnlen(title, LONGEST_TITLE) : 0;
  while (size && (title[size] & 0xc0) == 0x80) /* amid a character */
    size--;
  return size ? chunk_keep(chunk, title, size) : (Span){0};
}

static void add_board(Reader *reader, Origin origin, Board *board, const json_t *object) {
  Chunk *chunk = reader->chunk;
  Puzzle puzzle = board_puzzle(board);
  warn_of_drawings(board, object);
  warn_of_prose(board, json_string_value(json_object_get(object, "ruleset")),
                reader->options.switches);
  check_solution(board, json_object_get(object, "solution"));
  if (is_classic(puzzle) && !count_givens(puzzle.grid))
    board_warn(board, "the grid is empty: a value counts only with \"given\": true");
  Entry *entry = add_puzzle(reader, origin, board->shape);
  if (!entry)
    return;
  grid_copy(chunk_grid(chunk, entry), puzzle.grid);
  entry->symbols = usual_symbols(board->shape);
  entry->title = keep_title(chunk, json_string_value(json_object_get(object, "title")));
  if (board->warning.size)
    entry->warning = chunk_keep(chunk, board->warning.data, board->warning.size);
  for (size_t i = 0; i < puzzle.rules.count; i++)
    chunk_add_rule(chunk, &puzzle.rules.items[i]);
}

void read_fpuzzles(Reader *reader, Origin origin, Place place, json_t *object) {
  Board board = {0};
  if (read_size(&board, object) && read_cells(&board, json_object_get(object, "grid")) &&
      read_keys(&board, object))
    add_board(reader, origin, &board, object);
  else
    reject(reader, origin, place, "f-puzzles %s", buffer_string(&board.problem));
  reader->chunk->out_of_memory |=
      board.rules.failed || board.problem.failed || board.warning.failed;
  buffer_free(&board.rules);
  buffer_free(&board.problem);
  buffer_free(&board.warning);
}
