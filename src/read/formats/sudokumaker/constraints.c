/* A constraint such as {"type": 301, "cages": [{"cells": [0, 1], "value": 3}]} has a list under one
 * key, and each item of that is a rule. Cells are numbered from 0 in reading order. So are corners,
 * on a grid that is one wider, and outside clues, on one that is two wider. */
#include "read/formats/sudokumaker/constraints.h"

#include "puzzle/rules/rules.h"

typedef struct Type Type;

typedef struct {
  Draft *draft;
  const Type *type;
  const json_t *constraint;
  int side;
} Parser;

/* Gets a rule with its kind and its default value, and adds as many as the item has. */
typedef bool ReadItem(Parser *parser, const json_t *item, Rule *rule);

struct Type {
  int number;
  const char *name;
  const char *list; /* the key of its items; without one, the constraint is its own item */
  ReadItem *read;   /* NULL: it is not applied */
  RuleKind kind;
  int value;
};

static bool expected(Parser *parser, const char *what) {
  return note_problem(parser->draft, 0, "SudokuMaker's %s: expected %s", parser->type->name, what);
}

static bool leave_unapplied(Parser *parser, const char *which) {
  note_unknown_rule(parser->draft, 0, "SudokuMaker's %s%s", parser->type->name, which);
  return true;
}

static bool read_number(Parser *parser, const json_t *object, const char *key, int *number) {
  return json_whole_number(json_object_get(object, key), number) ||
         note_problem(parser->draft, 0, "SudokuMaker's %s: expected a number under \"%s\"",
                      parser->type->name, key);
}

/* False, with nothing appended, off the grid. */
static bool append_at(const Parser *parser, int row, int column, Rule *rule) {
  int cell = cell_at(parser->draft->shape, row, column);
  if (cell != NO_CELL)
    rule->cells[rule->size++] = (uint16_t)cell;
  return cell != NO_CELL;
}

static bool append_cell(Parser *parser, const json_t *number, Rule *rule) {
  int cell;
  if (rule->size == MAX_RULE_CELLS)
    return expected(parser, "at most 256 cells");
  return (json_whole_number(number, &cell) &&
          append_at(parser, cell / parser->side, cell % parser->side, rule)) ||
         expected(parser, "the number of a cell");
}

static bool append_cells(Parser *parser, const json_t *list, size_t first, Rule *rule) {
  if (!json_is_array(list))
    return expected(parser, "a list of cells");
  for (size_t i = first; i < json_array_size(list); i++)
    if (!append_cell(parser, json_array_get(list, i), rule))
      return false;
  return true;
}

static bool read_switch(Parser *parser, const json_t *item, Rule *rule) {
  (void)item;
  if (rule->kind == RULE_DISJOINT && !has_boxes(draft_puzzle(parser->draft)))
    return expected(parser, "regions that are boxes");
  return add_rule(parser->draft, 0, rule);
}

static bool read_line(Parser *parser, const json_t *cells, Rule *rule) {
  return append_cells(parser, cells, 0, rule) && (!rule->size || add_rule(parser->draft, 0, rule));
}

static bool read_set(Parser *parser, const json_t *item, Rule *rule) {
  rule->value &= (int)all_digits(parser->draft->shape);
  return read_line(parser, json_object_get(item, "cells"), rule);
}

static bool read_cage(Parser *parser, const json_t *item, Rule *rule) {
  return (json_is_unset(json_object_get(item, "value")) ||
          read_number(parser, item, "value", &rule->value)) &&
         read_line(parser, json_object_get(item, "cells"), rule);
}

static bool read_thermometer(Parser *parser, const json_t *cells, Rule *rule) {
  if (json_is_true(json_object_get(parser->constraint, "slow")))
    rule->kind = RULE_SLOW_THERMO;
  return read_line(parser, cells, rule);
}

static bool read_whisper(Parser *parser, const json_t *cells, Rule *rule) {
  return read_number(parser, parser->constraint, "minDifference", &rule->value) &&
         read_line(parser, cells, rule);
}

static bool read_region_sum(Parser *parser, const json_t *cells, Rule *rule) {
  if (json_is_true(json_object_get(parser->constraint, "singleRegionTotals")))
    return leave_unapplied(parser, " with \"singleRegionTotals\"");
  return read_line(parser, cells, rule);
}

/* Do the constraint's "groups" sort the digits by their remainders, or else into runs of one size?
 * A group has a bit for each of its digits, the lowest for 0. */
static bool has_groups(const Parser *parser, bool by_remainder) {
  const json_t *groups = json_object_get(parser->constraint, "groups");
  int count = (int)json_array_size(groups), found = 0;
  for (int group = 0; group < count && count <= parser->side; group++) {
    int wanted = 0;
    for (int digit = 0; digit < parser->side; digit++)
      if (group == (by_remainder ? digit % count : digit * count / parser->side))
        wanted |= 1 << (digit + lowest_value(parser->draft->shape));
    for (int i = 0; i < count; i++)
      if (json_number_value(json_array_get(groups, (size_t)i)) == wanted) {
        found++;
        break;
      }
  }
  return count && found == count && (by_remainder || (count == 3 && parser->side % 3 == 0));
}

static bool read_entropy_line(Parser *parser, const json_t *cells, Rule *rule) {
  if (has_groups(parser, true))
    *rule = (Rule){.kind = RULE_MODULAR,
                   .value = (int)json_array_size(json_object_get(parser->constraint, "groups"))};
  else if (!has_groups(parser, false))
    return leave_unapplied(parser, " with groups of their own");
  return read_line(parser, cells, rule);
}

static bool read_global_entropy(Parser *parser, const json_t *item, Rule *rule) {
  bool has_three = json_array_size(json_object_get(item, "groups")) == 3;
  if (has_three && has_groups(parser, true))
    rule->kind = RULE_GLOBAL_MOD;
  else if (!has_groups(parser, false))
    return leave_unapplied(parser, " with groups of its own");
  return read_switch(parser, item, rule);
}

/* Stored solutions show that a pill which is listed in reading order is read so. Of any other we
 * have no such proof. */
static void put_in_reading_order(Parser *parser, Rule *pill) {
  for (int i = 1; i < pill->size; i++)
    for (int j = i; j && pill->cells[j - 1] > pill->cells[j]; j--) {
      uint16_t earlier = pill->cells[j];
      pill->cells[j] = pill->cells[j - 1];
      pill->cells[j - 1] = earlier;
      note_unread(parser->draft, "which way a pill runs, which was taken in reading order");
    }
}

/* Each shaft begins in the bulb. */
static bool read_arrow(Parser *parser, const json_t *item, Rule *bulb) {
  const json_t *cells = json_object_get(item, "bulbCells");
  const json_t *shafts = json_object_get(item, "arrows");
  if (!json_is_array(shafts))
    return expected(parser, "a list under \"arrows\"");
  if (!append_cells(parser, cells, 0, bulb))
    return false;
  put_in_reading_order(parser, bulb);
  bulb->value = bulb->size;
  for (size_t i = 0; i < json_array_size(shafts); i++) {
    Rule arrow = *bulb;
    if (!append_cells(parser, json_array_get(shafts, i), 1, &arrow) ||
        !add_rule(parser->draft, 0, &arrow))
      return false;
  }
  return true;
}

/* Each row has the edges to the left of its cells, and then those below them. */
static bool read_dot(Parser *parser, const json_t *item, Rule *rule) {
  int edge, side = parser->side;
  if (!read_number(parser, item, "edge", &edge) ||
      !read_number(parser, item, "value", &rule->value))
    return false;
  int row = edge / (2 * side), column = edge % side, is_below = edge / side % 2;
  if (!append_at(parser, row, column - !is_below, rule) ||
      !append_at(parser, row + is_below, column, rule))
    return expected(parser, "an edge between two cells");
  return add_rule(parser->draft, 0, rule);
}

static bool read_quadruple(Parser *parser, const json_t *item, Rule *rule) {
  const json_t *digits = json_object_get(item, "digits");
  int corner, across = parser->side + 1;
  if (!read_number(parser, item, "corner", &corner))
    return false;
  for (int i = 0; i < 4; i++)
    append_at(parser, corner / across - 1 + i / 2, corner % across - 1 + i % 2, rule);
  if (!json_is_array(digits) || json_array_size(digits) > 4)
    return expected(parser, "up to four digits");
  for (size_t i = 0; i < json_array_size(digits); i++) {
    int digit;
    if (!json_whole_number(json_array_get(digits, i), &digit) || digit > MAX_VARIANT_SIDE)
      return expected(parser, "digits of the grid");
    rule->numbers[rule->value++] = (int8_t)digit;
  }
  return !rule->value || add_rule(parser->draft, 0, rule);
}

/* The step that leads from a row or column outside the grid into it; 0 for one inside. */
static int inwards(int coordinate, int side) { return coordinate < 0 ? 1 : -(coordinate >= side); }

/* A little killer's "diagonal" is 1 if it rises to the right, and -1 if it falls. */
static bool read_outside(Parser *parser, const json_t *item, Rule *rule) {
  int place, across = parser->side + 2;
  if (json_is_unset(json_object_get(item, "value")))
    return true;
  if (!read_number(parser, item, "value", &rule->value) ||
      !read_number(parser, item, "outerCell", &place))
    return false;
  int row = place / across - 1, column = place % across - 1;
  int down = inwards(row, parser->side), right = inwards(column, parser->side);
  if (rule->kind == RULE_LITTLE_KILLER) {
    double diagonal = json_number_value(json_object_get(item, "diagonal"));
    if (diagonal != 1 && diagonal != -1)
      return expected(parser, "the diagonal 1 or -1");
    down = down ? down : -(int)diagonal * right;
    right = -(int)diagonal * down;
  }
  while ((down || right) && append_at(parser, row += down, column += right, rule))
    continue;
  return rule->size ? add_rule(parser->draft, 0, rule)
                    : expected(parser, "a clue that looks into the grid from just outside");
}

static bool read_doubt(Parser *parser, const json_t *item, Rule *rule) {
  (void)rule;
  const char *name = json_text(json_object_get(item, "name"));
  name = *name ? name : json_text(json_object_get(json_object_get(item, "definition"), "name"));
  note_unread(parser->draft, *name ? "the %s \"%.60s\"" : "the %s", parser->type->name, name);
  return true;
}

enum { TYPE_DIFFERENCE = 200, TYPE_RATIO, TYPE_FOG = 4000, TYPE_FOG_TRIGGERS };

static const Type types[] = {
    {10, "diagonal", NULL, read_switch, RULE_DIAGONAL, -1},
    {11, "diagonal", NULL, read_switch, RULE_DIAGONAL, 1},
    {12, "anti-king", NULL, read_switch, RULE_ANTI_KING, 0},
    {13, "anti-knight", NULL, read_switch, RULE_ANTI_KNIGHT, 0},
    {14, "disjoint groups", NULL, read_switch, RULE_DISJOINT, 0},
    {15, "nonconsecutive", NULL, read_switch, RULE_NONCONSECUTIVE, 0},
    {16, "global entropy", NULL, read_global_entropy, RULE_GLOBAL_ENTROPY, 0},
    {100, "even cells", NULL, read_set, RULE_DIGITS, EVEN_DIGITS},
    {101, "odd cells", NULL, read_set, RULE_DIGITS, ODD_DIGITS},
    {102, "maximum cells", NULL, read_set, RULE_MAXIMUM, 0},
    {103, "minimum cells", NULL, read_set, RULE_MINIMUM, 0},
    {TYPE_DIFFERENCE, "white dots", "clues", read_dot, RULE_DIFFERENCE, 0},
    {TYPE_RATIO, "black dots", "clues", read_dot, RULE_RATIO, 0},
    {202, "XV", "clues", read_dot, RULE_XV, 0},
    {300, "thermometers", "thermometers", read_thermometer, RULE_THERMO, 0},
    {301, "killer cages", "cages", read_cage, RULE_CAGE, 0},
    {302, .name = "clones"},
    {303, "quadruples", "clues", read_quadruple, RULE_QUADRUPLE, 0},
    {304, .name = "look-and-say cages"},
    {305, "extra region", NULL, read_set, RULE_DIFFERENT, 0},
    {400, "renban lines", "lines", read_line, RULE_RENBAN, 0},
    {401, "whisper lines", "lines", read_whisper, RULE_WHISPER, 0},
    {402, "palindromes", "lines", read_line, RULE_PALINDROME, 0},
    {403, "between lines", "lines", read_line, RULE_BETWEEN, 0},
    {404, "region sum lines", "lines", read_region_sum, RULE_REGION_SUM, 0},
    {405, .name = "sequence lines"},
    {406, "entropy lines", "lines", read_entropy_line, RULE_ENTROPIC, 0},
    {407, .name = "lockout lines"},
    {408, "arrows", "bulbsWithArrows", read_arrow, RULE_ARROW, 0},
    {409, "double arrows", "lines", read_line, RULE_DOUBLE_ARROW, 0},
    {500, "little killers", "clues", read_outside, RULE_LITTLE_KILLER, 0},
    {501, "sandwich sums", "clues", read_outside, RULE_SANDWICH, 0},
    {502, "X-sums", "clues", read_outside, RULE_X_SUM, 0},
    {503, "skyscrapers", "clues", read_outside, RULE_SKYSCRAPER, 0},
    {504, "numbered rooms", "clues", read_outside, RULE_NUMBERED_ROOM, 0},
    {600, "row indexers", NULL, read_set, RULE_ROW_INDEXER, 0},
    {601, "column indexers", NULL, read_set, RULE_COLUMN_INDEXER, 0},
    {1000, "JavaScript", .read = read_doubt},
    {2000, "drawn lines", .read = read_doubt},
    {2001, "drawn cages", .read = read_doubt},
    {2002, "drawn symbols", .read = read_doubt},
};

int constraint_type(const json_t *constraint) {
  int type = MAX_RULE_VALUE;
  json_whole_number(json_object_get(constraint, "type"), &type);
  return json_is_true(json_object_get(constraint, "disabled")) ? TYPE_DISABLED : type;
}

/* "negative" lists what neighbours without a mark may not have. */
static bool read_negative(Parser *parser) {
  const json_t *list = json_object_get(parser->constraint, "negative");
  RuleKind kind = parser->type->kind;
  if (json_is_unset(list))
    return true;
  if (kind != RULE_DIFFERENCE && kind != RULE_RATIO) {
    double a = json_number_value(json_array_get(list, 0));
    double b = json_number_value(json_array_get(list, 1));
    bool bans_both = json_array_size(list) == 2 && ((a == 5 && b == 10) || (a == 10 && b == 5));
    return kind == RULE_XV && bans_both ? add_rule(parser->draft, 0, &(Rule){.kind = RULE_NO_XV})
                                        : leave_unapplied(parser, " with this \"negative\"");
  }
  for (size_t i = 0; !i || i < json_array_size(list); i++) {
    Rule rule = {.kind = kind == RULE_RATIO ? RULE_NO_RATIO : RULE_NO_DIFFERENCE};
    if (!json_whole_number(json_array_get(list, i), &rule.value))
      return expected(parser, "a list of numbers under \"negative\"");
    if (!add_rule(parser->draft, 0, &rule))
      return false;
  }
  return true;
}

/* Such a key may change the rule. */
static void note_unknown_keys(Parser *parser, const json_t *object) {
  static const char known[] =
      " type name style disabled cells value clues edge negative overrideNegativeRatios "
      "overrideNegativeDifferences thermometers slow cages corner digits lines minDifference "
      "singleRegionTotals groups bulbsWithArrows bulbCells arrows outerCell diagonal regions ";
  const char *key;
  json_t *value;
  FOR_EACH_KEY(object, key, value) {
    if (!is_listed_word(key, known) && (json_is_false(value) || !json_is_unset(value)))
      note_unread(parser->draft, "the key \"%.60s\" within the %s", key, parser->type->name);
  }
}

static bool read_item(Parser *parser, const json_t *item) {
  const Type *type = parser->type;
  if (type->read != read_doubt)
    note_unknown_keys(parser, item);
  return type->read(parser, item, &(Rule){.kind = (uint16_t)type->kind, .value = type->value});
}

static bool read_items(Parser *parser) {
  if (!parser->type->read)
    return leave_unapplied(parser, "");
  if (!parser->type->list)
    return read_item(parser, parser->constraint);
  const json_t *items = json_object_get(parser->constraint, parser->type->list);
  if (!json_is_array(items))
    return expected(parser, "a list of them");
  note_unknown_keys(parser, parser->constraint);
  for (size_t i = 0; i < json_array_size(items); i++)
    if (!read_item(parser, json_array_get(items, i)))
      return false;
  return read_negative(parser);
}

static bool read_constraint(Draft *draft, const json_t *constraint) {
  int number = constraint_type(constraint);
  for (const Type *type = types; type < types + COUNT_OF(types); type++)
    if (type->number == number)
      return read_items(&(Parser){draft, type, constraint, draft->shape.columns});
  if (number == TYPE_ROWS_AND_COLUMNS && !json_is_unset(json_object_get(constraint, "areas")))
    return note_problem(draft, 0, "this SudokuMaker puzzle has rows and columns only in \"areas\"");
  if (number > TYPE_REGIONS && number != TYPE_ROWS_AND_COLUMNS && number != TYPE_FOG &&
      number != TYPE_FOG_TRIGGERS)
    note_unknown_rule(draft, 0, "SudokuMaker's constraint of type %g",
                      json_number_value(json_object_get(constraint, "type")));
  return true;
}

/* To satdoku, a dot of either colour is exempt from both negative rules. */
static void note_dots_that_are_not_exempt(Draft *draft, const json_t *dots) {
  bool is_white = constraint_type(dots) == TYPE_DIFFERENCE;
  const char *key = is_white ? "overrideNegativeRatios" : "overrideNegativeDifferences";
  if ((is_white || constraint_type(dots) == TYPE_RATIO) &&
      json_is_false(json_object_get(dots, key)) &&
      has_rule(draft_rules(draft), is_white ? RULE_NO_RATIO : RULE_NO_DIFFERENCE))
    note_unknown_rule(draft, 0, "SudokuMaker's \"%s\": false", key);
}

bool read_constraints(Draft *draft, const json_t *constraints) {
  for (size_t i = 0; i < json_array_size(constraints); i++)
    if (!read_constraint(draft, json_array_get(constraints, i)))
      return false;
  for (size_t i = 0; i < json_array_size(constraints); i++)
    note_dots_that_are_not_exempt(draft, json_array_get(constraints, i));
  return true;
}
