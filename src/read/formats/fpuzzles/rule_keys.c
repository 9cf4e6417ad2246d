/* The keys of f-puzzles that are rules. Most hold a list of items, such as
 * "killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}]. The others are switches: true or
 * false. */
#include "read/formats/fpuzzles/custom_lines.h"
#include "read/formats/fpuzzles/parser.h"

#include <assert.h>
#include <strings.h>

/* Gets a rule with its kind and its default value, and adds as many as the item has. */
typedef bool ReadItem(FpuzzlesParser *parser, const json_t *item, Rule *rule);

static bool read_square(FpuzzlesParser *parser, const json_t *name, Square *square) {
  return parse_square(json_text(name), square) ||
         fpuzzles_fail(parser, "expected a cell such as R1C1, not \"%.20s\"", json_text(name));
}

static bool is_inside(const FpuzzlesParser *parser, Square square) {
  return (unsigned)square.row < parser->draft->shape.side &&
         (unsigned)square.column < parser->draft->shape.side;
}

static void append_square(const FpuzzlesParser *parser, Square square, Rule *rule) {
  assert(is_inside(parser, square) && rule->size < MAX_RULE_CELLS);
  rule->cells[rule->size++] =
      (uint16_t)(square.row * (int)parser->draft->shape.side + square.column);
}

static bool append_cell(FpuzzlesParser *parser, const json_t *name, Rule *rule) {
  Square square = {0};
  if (!read_square(parser, name, &square))
    return false;
  if (!is_inside(parser, square))
    return fpuzzles_fail(parser, "%s is off the grid", json_text(name));
  if (rule->size == MAX_RULE_CELLS)
    return fpuzzles_fail(parser, "it has too many cells");
  append_square(parser, square, rule);
  return true;
}

static bool append_cells(FpuzzlesParser *parser, const json_t *list, size_t first, Rule *rule) {
  if (!json_is_array(list))
    return fpuzzles_fail(parser, "expected a list of cells");
  for (size_t i = first; i < json_array_size(list); i++)
    if (!append_cell(parser, json_array_get(list, i), rule))
      return false;
  return true;
}

typedef enum { CLUE_ABSENT, CLUE_NUMBER, CLUE_PROSE } Clue;

/* Text such as "?" or "<10" is explained in the puzzle's prose. */
static Clue read_clue(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  const json_t *value = json_object_get(item, "value");
  if (json_is_unset(value))
    return CLUE_ABSENT;
  if (json_whole_number(value, &rule->value))
    return CLUE_NUMBER;
  note_unread(parser->draft, "a value of \"%s\" that is no number", parser->key);
  return CLUE_PROSE;
}

static bool read_cell(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  rule->value &= (int)all_digits(parser->draft->shape);
  return append_cell(parser, json_object_get(item, "cell"), rule) && fpuzzles_add(parser, rule);
}

static bool read_set(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  return append_cells(parser, json_object_get(item, "cells"), 0, rule) &&
         fpuzzles_add(parser, rule);
}

static bool read_cage(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  read_clue(parser, item, rule);
  return read_set(parser, item, rule);
}

static bool read_dot(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  return read_clue(parser, item, rule) == CLUE_PROSE || read_set(parser, item, rule);
}

static bool read_xv(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  const json_t *letter = json_object_get(item, "value");
  if (json_is_unset(letter))
    return true;
  if (strcasecmp(json_text(letter), "X") != 0 && strcasecmp(json_text(letter), "V") != 0)
    return fpuzzles_fail(parser, "expected the value X or V");
  rule->value = strcasecmp(json_text(letter), "X") ? 5 : 10;
  return read_set(parser, item, rule);
}

static bool read_quadruple(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  const json_t *values = json_object_get(item, "values");
  if (json_is_unset(values))
    return true;
  do {
    int digit;
    if (rule->value == 4 ||
        !json_whole_number(json_array_get(values, (size_t)rule->value), &digit) ||
        digit > MAX_VARIANT_SIDE)
      return fpuzzles_fail(parser, "it takes up to four digits of the grid");
    rule->numbers[rule->value++] = (int8_t)digit;
  } while ((size_t)rule->value < json_array_size(values));
  return read_set(parser, item, rule);
}

static bool read_clone(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  const json_t *cells = json_object_get(item, "cells");
  const json_t *copy = json_object_get(item, "cloneCells");
  if (json_array_size(cells) != json_array_size(copy))
    return fpuzzles_fail(parser, "its two halves differ in size");
  return append_cells(parser, cells, 0, rule) && append_cells(parser, copy, 0, rule) &&
         fpuzzles_add(parser, rule);
}

static bool is_in_a_region(Puzzle puzzle, int cell) {
  for (size_t i = 0; i < puzzle.rules.count; i++) {
    const Rule *rule = &puzzle.rules.items[i];
    if (rule->kind == RULE_JIGSAW && rule_has_cell(rule, cell))
      return true;
  }
  return has_boxes(puzzle);
}

static Rule without_cells_in_no_region(Puzzle puzzle, const Rule *line) {
  Rule kept = {.kind = line->kind};
  for (int i = 0; i < line->size; i++)
    if (is_in_a_region(puzzle, line->cells[i]))
      kept.cells[kept.size++] = line->cells[i];
  return kept;
}

/* Here a pill's values are written one after the other, so that 1 and 10 make 110. In RULE_ARROW
 * only the first may be above 9. That is the same as long as the shaft cannot reach 110. */
static bool pill_may_hold_long_number(const Rule *arrow, int side) {
  int shortest_long_number = arrow->value == 2 ? 110 : 1110;
  return side > 9 && arrow->value > 1 &&
         (arrow->size - arrow->value) * side >= shortest_long_number;
}

/* Where SudokuSolver, which defines these keys, takes a line otherwise than ISS does. */
static bool add_line(FpuzzlesParser *parser, Rule *line) {
  Puzzle puzzle = draft_puzzle(parser->draft);
  if (line->kind == RULE_ARROW && pill_may_hold_long_number(line, (int)puzzle.grid.shape.side))
    return fpuzzles_fail(parser, "its shaft is so long that a later cell of the pill could be "
                                 "above 9, which satdoku cannot state");
  if (line->kind == RULE_REGION_SUM)
    *line = without_cells_in_no_region(puzzle, line);
  bool binds_nothing = !line->size || (line->kind == RULE_DOUBLE_ARROW && line->size < 3);
  return binds_nothing || fpuzzles_add(parser, line);
}

/* Each line is a rule of its own, after the cells that `start` has. An arrow's line begins in its
 * pill, which is there already. */
static bool read_lines(FpuzzlesParser *parser, const json_t *item, Rule *start) {
  const json_t *lines = json_object_get(item, "lines");
  if (!json_is_array(lines))
    return fpuzzles_fail(parser, "expected \"lines\", a list of lists of cells");
  for (size_t i = 0; i < json_array_size(lines); i++) {
    Rule rule = *start;
    if (!append_cells(parser, json_array_get(lines, i), start->kind == RULE_ARROW, &rule) ||
        (rule.size > start->size && !add_line(parser, &rule)))
      return false;
  }
  return true;
}

static bool read_whisper(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  rule->value = ((int)parser->draft->shape.side + 1) / 2;
  return read_clue(parser, item, rule) == CLUE_PROSE || read_lines(parser, item, rule);
}

static bool read_lockout(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  rule->value = (int)parser->draft->shape.side / 2;
  return read_lines(parser, item, rule);
}

static bool read_nabner(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  *rule = nabner_line(parser->draft->shape);
  return read_lines(parser, item, rule);
}

static bool read_box_indexers(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  if (!append_cells(parser, json_object_get(item, "cells"), 0, rule))
    return false;
  for (int i = 0; i < rule->size; i++)
    if (!add_box_indexer(parser, rule->cells[i]))
      return false;
  return true;
}

static bool read_arrow(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  if (!append_cells(parser, json_object_get(item, "cells"), 0, rule))
    return false;
  rule->value = rule->size;
  return read_lines(parser, item, rule);
}

static bool read_direction(FpuzzlesParser *parser, const json_t *item, Square *step) {
  const char *name = json_text(json_object_get(item, "direction"));
  if (!is_listed_word(name, " UL UR DL DR "))
    return fpuzzles_fail(parser, "expected the direction UL, UR, DL or DR");
  *step = (Square){name[0] == 'U' ? -1 : 1, name[1] == 'L' ? -1 : 1};
  return true;
}

/* The step that leads from a row or column outside the grid into it; 0 for one inside. */
static int inwards(int coordinate, int side) { return coordinate < 0 ? 1 : -(coordinate >= side); }

static bool read_outside(FpuzzlesParser *parser, const json_t *item, Rule *rule) {
  const json_t *name = json_object_get(item, "cell");
  Square clue = {0};
  if (read_clue(parser, item, rule) != CLUE_NUMBER ||
      (rule->kind == RULE_LITTLE_KILLER && !rule->value)) /* which is no clue either */
    return true;
  if (!read_square(parser, name, &clue))
    return false;
  int side = (int)parser->draft->shape.side;
  Square step = {inwards(clue.row, side), inwards(clue.column, side)};
  if (rule->kind == RULE_LITTLE_KILLER && !read_direction(parser, item, &step))
    return false;
  Square at = {clue.row + step.row, clue.column + step.column};
  if (is_inside(parser, clue) || !is_inside(parser, at))
    return fpuzzles_fail(parser, "%s does not look into the grid from just outside",
                         json_text(name));
  for (; is_inside(parser, at); at = (Square){at.row + step.row, at.column + step.column})
    append_square(parser, at, rule);
  return fpuzzles_add(parser, rule);
}

/* What the items of a key look like. */
typedef struct {
  ReadItem *read;
  const char *fields; /* those that `read` looks at, or that only repeat the others */
} ItemForm;

static const ItemForm cell_form = {read_cell, " cell "};
static const ItemForm set_form = {read_set, " cells "};
static const ItemForm cage_form = {read_cage, " cells value "};
static const ItemForm dot_form = {read_dot, " cells value "};
static const ItemForm xv_form = {read_xv, " cells value "};
static const ItemForm quadruple_form = {read_quadruple, " cells values "};
static const ItemForm clone_form = {read_clone, " cells cloneCells "};
static const ItemForm lines_form = {read_lines, " lines "};
static const ItemForm whisper_form = {read_whisper, " lines value "};
static const ItemForm lockout_form = {read_lockout, " lines "};
static const ItemForm nabner_form = {read_nabner, " lines "};
static const ItemForm box_indexer_form = {read_box_indexers, " cells "};
static const ItemForm arrow_form = {read_arrow, " cells lines "};
static const ItemForm outside_form = {read_outside, " cell cells direction value "};

typedef struct {
  const char *name;
  const ItemForm *form; /* NULL for a switch */
  RuleKind kind;
  int value;
} RuleKey;

static const RuleKey rule_keys[] = {
    {"diagonal+", NULL, RULE_DIAGONAL, 1},
    {"diagonal-", NULL, RULE_DIAGONAL, -1},
    {"antiknight", NULL, RULE_ANTI_KNIGHT, 0},
    {"antiking", NULL, RULE_ANTI_KING, 0},
    {"disjointgroups", NULL, RULE_DISJOINT, 0},
    {"killercage", &cage_form, RULE_CAGE, 0},
    {"extraregion", &set_form, RULE_DIFFERENT, 0},
    {"odd", &cell_form, RULE_DIGITS, ODD_DIGITS},
    {"even", &cell_form, RULE_DIGITS, EVEN_DIGITS},
    {"minimum", &cell_form, RULE_MINIMUM, 0},
    {"maximum", &cell_form, RULE_MAXIMUM, 0},
    {"quadruple", &quadruple_form, RULE_QUADRUPLE, 0},
    {"clone", &clone_form, RULE_CLONE, 0},
    {"rowindexer", &set_form, RULE_ROW_INDEXER, 0},
    {"columnindexer", &set_form, RULE_COLUMN_INDEXER, 0},
    {"boxindexer", &box_indexer_form, RULE_PAIRS, 0},
    {"difference", &dot_form, RULE_DIFFERENCE, 1},
    {"ratio", &dot_form, RULE_RATIO, 2},
    {"xv", &xv_form, RULE_XV, 0},
    {"thermometer", &lines_form, RULE_THERMO, 0},
    {"slowthermometer", &lines_form, RULE_SLOW_THERMO, 0},
    {"renban", &lines_form, RULE_RENBAN, 0},
    {"whispers", &whisper_form, RULE_WHISPER, 0},
    {"palindrome", &lines_form, RULE_PALINDROME, 0},
    {"betweenline", &lines_form, RULE_BETWEEN, 0},
    {"entropicline", &lines_form, RULE_ENTROPIC, 0},
    {"modularline", &lines_form, RULE_MODULAR, 3},
    {"lockout", &lockout_form, RULE_LOCKOUT, 0},
    {"nabner", &nabner_form, RULE_PAIRS, 1},
    {"arrow", &arrow_form, RULE_ARROW, 0},
    {"doublearrow", &lines_form, RULE_DOUBLE_ARROW, 0},
    {"zipperline", &lines_form, RULE_ZIPPER, 0},
    {"regionsumline", &lines_form, RULE_REGION_SUM, 0},
    {"littlekillersum", &outside_form, RULE_LITTLE_KILLER, 0},
    {"sandwichsum", &outside_form, RULE_SANDWICH, 0},
    {"xsum", &outside_form, RULE_X_SUM, 0},
    {"skyscraper", &outside_form, RULE_SKYSCRAPER, 0},
};

static_assert(COUNT_OF(rule_keys) <= MAX_RULE_KEYS, "a set of keys is one word");

int find_rule_key_index(const char *key) {
  for (int i = 0; i < (int)COUNT_OF(rule_keys); i++)
    if (!strcmp(rule_keys[i].name, key))
      return i;
  return NO_RULE_KEY;
}

/* Such a field may change the rule, as "unique": false does for a cage. */
static void note_unknown_fields(FpuzzlesParser *parser, const ItemForm *form, const json_t *item) {
  static const char styles[] = " outlineC fontC baseC color width height size angle "
                               "fromConstraint isNewConstraint fromRangskSolver ";
  const char *field;
  json_t *value;
  FOR_EACH_KEY(item, field, value) {
    if (!is_listed_word(field, form->fields) && !is_listed_word(field, styles) &&
        (json_is_false(value) || !json_is_unset(value)))
      note_unread(parser->draft, "the key \"%.60s\" within \"%s\"", field, parser->key);
  }
}

static bool add_switch(FpuzzlesParser *parser, const json_t *value, RuleKind kind, int number) {
  if (!json_is_true(value))
    return fpuzzles_fail(parser, "expected true or false");
  return fpuzzles_add(parser, &(Rule){.kind = (uint16_t)kind, .value = number});
}

static bool read_items(FpuzzlesParser *parser, const RuleKey *key, const json_t *list) {
  if (!json_is_array(list))
    return fpuzzles_fail(parser, "expected a list");
  for (parser->item = 1; parser->item <= json_array_size(list); parser->item++) {
    const json_t *item = json_array_get(list, parser->item - 1);
    if (!json_is_object(item))
      return fpuzzles_fail(parser, "expected an object");
    note_unknown_fields(parser, key->form, item);
    if (!key->form->read(parser, item, &(Rule){.kind = (uint16_t)key->kind, .value = key->value}))
      return false;
  }
  parser->item = 0;
  return true;
}

bool read_fpuzzles_rule(FpuzzlesParser *parser, const json_t *value) {
  int index = find_rule_key_index(parser->key);
  assert(index != NO_RULE_KEY);
  const RuleKey *key = &rule_keys[index];
  return key->form ? read_items(parser, key, value)
                   : add_switch(parser, value, key->kind, key->value);
}

static bool has_valued_rule(Rules rules, RuleKind kind, int value) {
  for (size_t i = 0; i < rules.count; i++)
    if (rules.items[i].kind == kind && rules.items[i].value == value)
      return true;
  return false;
}

/* Each ratio that a black dot has is banned elsewhere; without any dot, 2 is. */
static bool ban_ratios(FpuzzlesParser *parser) {
  if (!has_rule(draft_rules(parser->draft), RULE_RATIO))
    return fpuzzles_add(parser, &(Rule){.kind = RULE_NO_RATIO, .value = 2});
  for (int ratio = 1; ratio <= (int)parser->draft->shape.side; ratio++)
    if (has_valued_rule(draft_rules(parser->draft), RULE_RATIO, ratio) &&
        !fpuzzles_add(parser, &(Rule){.kind = RULE_NO_RATIO, .value = ratio}))
      return false;
  return true;
}

static bool read_negative(FpuzzlesParser *parser, const char *name) {
  if (!strcmp(name, "ratio"))
    return ban_ratios(parser);
  if (!strcmp(name, "xv"))
    return fpuzzles_add(parser, &(Rule){.kind = RULE_NO_XV});
  if (strcmp(name, "foglight") != 0)
    note_unknown_rule(parser->draft, 0, "the negative rule \"%.40s\"", name);
  return true;
}

/* "nonconsecutive" is the white dots' negative rule: a dot of either colour is exempt from it. */
bool read_negative_rules(FpuzzlesParser *parser, const json_t *object) {
  Rules rules = draft_rules(parser->draft);
  bool dotted = has_rule(rules, RULE_DIFFERENCE) || has_rule(rules, RULE_RATIO);
  const json_t *value = json_object_get(object, parser->key = "nonconsecutive");
  if (!json_is_unset(value) &&
      !add_switch(parser, value, dotted ? RULE_NO_DIFFERENCE : RULE_NONCONSECUTIVE, dotted))
    return false;
  value = json_object_get(object, parser->key = "negative");
  if (!json_is_unset(value) && !json_is_array(value))
    return fpuzzles_fail(parser, "expected a list");
  for (size_t i = 0; i < json_array_size(value); i++)
    if (!read_negative(parser, json_text(json_array_get(value, i))))
      return false;
  return true;
}
