/* The keys of f-puzzles that are rules. Each holds a list of items, or else is a switch. */
#include "read/layouts/variants/fpuzzles_board.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

/* Gets a rule with its kind and its default value, and adds as many as the item has. */
typedef bool ReadItem(Board *board, const json_t *item, Rule *rule);

/* From 0. Outside clues stand at -1 and at the side. */
typedef struct {
  int row, column;
} Square;

static const char *text_of(const json_t *value) {
  return json_is_string(value) ? json_string_value(value) : "";
}

static bool take_coordinate(const char **text, char letter, int *coordinate) {
  if (toupper((uint8_t) * *text) != letter)
    return false;
  size_t digits = strspn(++*text, "0123456789");
  if (!digits || digits > 4)
    return false;
  *coordinate = (int)strtol(*text, NULL, 10) - 1;
  *text += digits;
  return true;
}

static bool read_square(Board *board, const json_t *name, Square *square) {
  const char *rest = json_string_value(name);
  if (rest && take_coordinate(&rest, 'R', &square->row) &&
      take_coordinate(&rest, 'C', &square->column) && !*rest)
    return true;
  return board_fail(board, "expected a cell such as R1C1, not \"%.20s\"", text_of(name));
}

static bool is_inside(const Board *board, Square square) {
  return (unsigned)square.row < board->shape.side && (unsigned)square.column < board->shape.side;
}

static void append_square(const Board *board, Square square, Rule *rule) {
  rule->cells[rule->size++] = (uint8_t)(square.row * (int)board->shape.side + square.column);
}

static bool append_cell(Board *board, const json_t *name, Rule *rule) {
  Square square = {0};
  if (!read_square(board, name, &square))
    return false;
  if (!is_inside(board, square))
    return board_fail(board, "%s is off the grid", text_of(name));
  if (rule->size == MAX_RULE_CELLS)
    return board_fail(board, "it has too many cells");
  append_square(board, square, rule);
  return true;
}

static bool append_cells(Board *board, const json_t *list, size_t first, Rule *rule) {
  if (!json_is_array(list))
    return board_fail(board, "expected a list of cells");
  for (size_t i = first; i < json_array_size(list); i++)
    if (!append_cell(board, json_array_get(list, i), rule))
      return false;
  return true;
}

typedef enum { CLUE_ABSENT, CLUE_NUMBER, CLUE_PROSE } Clue;

/* Text such as "?" or "<10" is explained in the puzzle's prose. */
static Clue read_clue(Board *board, const json_t *item, Rule *rule) {
  const json_t *value = json_object_get(item, "value");
  if (is_unset(value))
    return CLUE_ABSENT;
  if (whole_number(value, &rule->value))
    return CLUE_NUMBER;
  board_warn(board, "a clue of \"%s\" that is no number was not applied", board->key);
  return CLUE_PROSE;
}

static bool read_cell(Board *board, const json_t *item, Rule *rule) {
  rule->value &= (int)all_digits(board->shape);
  return append_cell(board, json_object_get(item, "cell"), rule) && board_add(board, rule);
}

static bool read_set(Board *board, const json_t *item, Rule *rule) {
  return append_cells(board, json_object_get(item, "cells"), 0, rule) && board_add(board, rule);
}

static bool read_cage(Board *board, const json_t *item, Rule *rule) {
  read_clue(board, item, rule);
  return read_set(board, item, rule);
}

static bool read_dot(Board *board, const json_t *item, Rule *rule) {
  return read_clue(board, item, rule) == CLUE_PROSE || read_set(board, item, rule);
}

static bool read_xv(Board *board, const json_t *item, Rule *rule) {
  const json_t *letter = json_object_get(item, "value");
  if (is_unset(letter))
    return true;
  if (strcasecmp(text_of(letter), "X") != 0 && strcasecmp(text_of(letter), "V") != 0)
    return board_fail(board, "expected the value X or V");
  rule->value = strcasecmp(text_of(letter), "X") ? 5 : 10;
  return read_set(board, item, rule);
}

static bool read_quadruple(Board *board, const json_t *item, Rule *rule) {
  const json_t *values = json_object_get(item, "values");
  if (is_unset(values))
    return true;
  do {
    int digit;
    if (rule->value == 4 || !whole_number(json_array_get(values, (size_t)rule->value), &digit) ||
        digit > MAX_VARIANT_SIDE)
      return board_fail(board, "it takes up to four digits of the grid");
    rule->numbers[rule->value++] = (int8_t)digit;
  } while ((size_t)rule->value < json_array_size(values));
  return read_set(board, item, rule);
}

static bool read_clone(Board *board, const json_t *item, Rule *rule) {
  const json_t *cells = json_object_get(item, "cells");
  const json_t *copy = json_object_get(item, "cloneCells");
  if (json_array_size(cells) != json_array_size(copy))
    return board_fail(board, "its two halves differ in size");
  return append_cells(board, cells, 0, rule) && append_cells(board, copy, 0, rule) &&
         board_add(board, rule);
}

/* Each line is a rule of its own, after the cells that `start` has. An arrow's line begins in its
 * pill, which is there already. */
static bool read_lines(Board *board, const json_t *item, Rule *start) {
  const json_t *lines = json_object_get(item, "lines");
  if (!json_is_array(lines))
    return board_fail(board, "expected \"lines\", a list of lists of cells");
  for (size_t i = 0; i < json_array_size(lines); i++) {
    Rule rule = *start;
    if (!append_cells(board, json_array_get(lines, i), start->kind == RULE_ARROW, &rule) ||
        (rule.size > start->size && !board_add(board, &rule)))
      return false;
  }
  return true;
}

static bool read_whisper(Board *board, const json_t *item, Rule *rule) {
  rule->value = ((int)board->shape.side + 1) / 2;
  return read_clue(board, item, rule) == CLUE_PROSE || read_lines(board, item, rule);
}

static bool read_arrow(Board *board, const json_t *item, Rule *rule) {
  if (!append_cells(board, json_object_get(item, "cells"), 0, rule))
    return false;
  rule->value = rule->size;
  return read_lines(board, item, rule);
}

static bool read_direction(Board *board, const json_t *item, Square *step) {
  const char *name = text_of(json_object_get(item, "direction"));
  if (!is_listed(name, " UL UR DL DR "))
    return board_fail(board, "expected the direction UL, UR, DL or DR");
  *step = (Square){name[0] == 'U' ? -1 : 1, name[1] == 'L' ? -1 : 1};
  return true;
}

static int inwards(int coordinate, int side) { return coordinate < 0 ? 1 : -(coordinate >= side); }

static bool read_outside(Board *board, const json_t *item, Rule *rule) {
  const json_t *name = json_object_get(item, "cell");
  Square clue = {0};
  if (read_clue(board, item, rule) != CLUE_NUMBER)
    return true;
  if (!read_square(board, name, &clue))
    return false;
  int side = (int)board->shape.side;
  Square step = {inwards(clue.row, side), inwards(clue.column, side)};
  if (rule->kind == RULE_LITTLE_KILLER && !read_direction(board, item, &step))
    return false;
  Square at = {clue.row + step.row, clue.column + step.column};
  if (is_inside(board, clue) || !is_inside(board, at))
    return board_fail(board, "%s does not look into the grid from just outside", text_of(name));
  for (; is_inside(board, at); at = (Square){at.row + step.row, at.column + step.column})
    append_square(board, at, rule);
  return board_add(board, rule);
}

typedef struct {
  const char *name;
  ReadItem *read; /* NULL for a switch */
  RuleKind kind;
  int value;
} RuleKey;

static const RuleKey rule_keys[] = {
    {"diagonal+", NULL, RULE_DIAGONAL, 1},
    {"diagonal-", NULL, RULE_DIAGONAL, -1},
    {"antiknight", NULL, RULE_ANTI_KNIGHT, 0},
    {"antiking", NULL, RULE_ANTI_KING, 0},
    {"disjointgroups", NULL, RULE_DISJOINT, 0},
    {"killercage", read_cage, RULE_CAGE, 0},
    {"extraregion", read_set, RULE_DIFFERENT, 0},
    {"odd", read_cell, RULE_DIGITS, 0x5555},
    {"even", read_cell, RULE_DIGITS, 0xaaaa},
    {"minimum", read_cell, RULE_MINIMUM, 0},
    {"maximum", read_cell, RULE_MAXIMUM, 0},
    {"quadruple", read_quadruple, RULE_QUADRUPLE, 0},
    {"clone", read_clone, RULE_CLONE, 0},
    {"rowindexer", read_set, RULE_ROW_INDEXER, 0},
    {"columnindexer", read_set, RULE_COLUMN_INDEXER, 0},
    {"difference", read_dot, RULE_DIFFERENCE, 1},
    {"ratio", read_dot, RULE_RATIO, 2},
    {"xv", read_xv, RULE_XV, 0},
    {"thermometer", read_lines, RULE_THERMO, 0},
    {"slowthermometer", read_lines, RULE_SLOW_THERMO, 0},
    {"renban", read_lines, RULE_RENBAN, 0},
    {"whispers", read_whisper, RULE_WHISPER, 0},
    {"palindrome", read_lines, RULE_PALINDROME, 0},
    {"betweenline", read_lines, RULE_BETWEEN, 0},
    {"entropicline", read_lines, RULE_ENTROPIC, 0},
    {"modularline", read_lines, RULE_MODULAR, 3},
    {"arrow", read_arrow, RULE_ARROW, 0},
    {"doublearrow", read_lines, RULE_DOUBLE_ARROW, 0},
    {"zipperline", read_lines, RULE_ZIPPER, 0},
    {"regionsumline", read_lines, RULE_REGION_SUM, 0},
    {"littlekillersum", read_outside, RULE_LITTLE_KILLER, 0},
    {"sandwichsum", read_outside, RULE_SANDWICH, 0},
    {"xsum", read_outside, RULE_X_SUM, 0},
    {"skyscraper", read_outside, RULE_SKYSCRAPER, 0},
};

static bool add_switch(Board *board, const json_t *value, RuleKind kind, int number) {
  if (!json_is_true(value))
    return board_fail(board, "expected true or false");
  return board_add(board, &(Rule){.kind = (uint16_t)kind, .value = number});
}

static bool read_items(Board *board, const RuleKey *key, const json_t *list) {
  if (!json_is_array(list))
    return board_fail(board, "expected a list");
  for (board->item = 1; board->item <= json_array_size(list); board->item++) {
    const json_t *item = json_array_get(list, board->item - 1);
    if (!json_is_object(item))
      return board_fail(board, "expected an object");
    if (!key->read(board, item, &(Rule){.kind = (uint16_t)key->kind, .value = key->value}))
      return false;
  }
  board->item = 0;
  return true;
}

bool read_rule_key(Board *board, const json_t *value) {
  for (const RuleKey *key = rule_keys; key < rule_keys + COUNT_OF(rule_keys); key++)
    if (!strcmp(key->name, board->key))
      return key->read ? read_items(board, key, value)
                       : add_switch(board, value, key->kind, key->value);
  return board_fail(board, "satdoku does not know this rule; remove the key to solve without it");
}

static bool has_valued_rule(Rules rules, RuleKind kind, int value) {
  for (size_t i = 0; i < rules.count; i++)
    if (rules.items[i].kind == kind && rules.items[i].value == value)
      return true;
  return false;
}

/* Each ratio that a black dot has is banned elsewhere; without any dot, 2 is. */
static bool ban_ratios(Board *board) {
  if (!has_rule(board_puzzle(board).rules, RULE_RATIO))
    return board_add(board, &(Rule){.kind = RULE_NO_RATIO, .value = 2});
  for (int ratio = 1; ratio <= (int)board->shape.side; ratio++)
    if (has_valued_rule(board_puzzle(board).rules, RULE_RATIO, ratio) &&
        !board_add(board, &(Rule){.kind = RULE_NO_RATIO, .value = ratio}))
      return false;
  return true;
}

static bool read_negative(Board *board, const char *name) {
  if (!strcmp(name, "ratio"))
    return ban_ratios(board);
  if (!strcmp(name, "xv"))
    return board_add(board, &(Rule){.kind = RULE_NO_XV});
  return !strcmp(name, "foglight") ||
         board_fail(board, "satdoku does not know the rule \"%.40s\"", name);
}

/* "nonconsecutive" is the white dots' negative rule: a dot of either colour is exempt from it. */
bool read_negative_rules(Board *board, const json_t *object) {
  Rules rules = board_puzzle(board).rules;
  bool dotted = has_rule(rules, RULE_DIFFERENCE) || has_rule(rules, RULE_RATIO);
  const json_t *value = json_object_get(object, board->key = "nonconsecutive");
  if (!is_unset(value) &&
      !add_switch(board, value, dotted ? RULE_NO_DIFFERENCE : RULE_NONCONSECUTIVE, dotted))
    return false;
  value = json_object_get(object, board->key = "negative");
  if (!is_unset(value) && !json_is_array(value))
    return board_fail(board, "expected a list");
  for (size_t i = 0; i < json_array_size(value); i++)
    if (!read_negative(board, text_of(json_array_get(value, i))))
      return false;
  return true;
}
