/* Which rules f-puzzles can state. A key must mean the same as the rule, and its picture must tell
 * a player which cells it is about. */
#include "write/fpuzzles_fit.h"

#include <stdlib.h>

RuleKind kind_in_fpuzzles(Puzzle puzzle, const Rule *rule) {
  bool has_dots = has_rule(puzzle.rules, RULE_DIFFERENCE) || has_rule(puzzle.rules, RULE_RATIO);
  if (rule->kind == RULE_WINDOKU || (rule->kind == RULE_JIGSAW && has_boxes(puzzle)))
    return RULE_DIFFERENT;
  if (rule->kind == RULE_NO_DIFFERENCE && !has_dots)
    return RULE_NONCONSECUTIVE;
  return rule->kind == RULE_NONCONSECUTIVE && has_dots ? RULE_NO_DIFFERENCE : rule->kind;
}

Digits allowed_digits(Puzzle puzzle, unsigned cell) {
  Digits digits = grid_get(puzzle.grid, cell);
  for (const Rule *rule = puzzle.rules.items; rule < puzzle.rules.items + puzzle.rules.count;
       rule++)
    if (rule->kind == RULE_DIGITS && rule_has_cell(rule, (int)cell))
      digits &= (Digits)rule->value;
  return digits;
}

static bool leaves_each_cell_a_digit(Puzzle puzzle, const Rule *rule) {
  for (int i = 0; i < rule->size; i++)
    if (!allowed_digits(puzzle, rule->cells[i]))
      return false;
  return true;
}

static bool has_each_cell_in_one_region(Puzzle puzzle, const Rule *rule) {
  for (int i = 0; i < rule->size && !has_boxes(puzzle); i++) {
    int regions = 0;
    for (size_t j = 0; j < puzzle.rules.count; j++)
      regions += puzzle.rules.items[j].kind == RULE_JIGSAW &&
                 rule_has_cell(&puzzle.rules.items[j], rule->cells[i]);
    if (regions != 1)
      return false;
  }
  return true;
}

/* Are its cells the two at an edge, or the four at a corner? */
static bool is_around_one_point(Shape shape, const Rule *rule) {
  int height = 0, width = 0;
  for (int i = 0; i < rule->size; i++)
    for (int j = 0; j < i; j++) {
      Place a = place_of(shape, rule->cells[i]), b = place_of(shape, rule->cells[j]);
      if (rule->cells[i] == rule->cells[j])
        return false;
      height = abs(a.row - b.row) > height ? abs(a.row - b.row) : height;
      width = abs(a.column - b.column) > width ? abs(a.column - b.column) : width;
    }
  return height < 2 && width < 2 && (height + 1) * (width + 1) == rule->size;
}

/* A diagonal of one cell cuts across its corner. */
Place step_of_clue(Shape shape, const Rule *rule) {
  Place first = place_of(shape, rule->cells[0]);
  if (rule->size == 1)
    return (Place){first.row ? 1 : -1, first.column ? -1 : 1};
  Place second = place_of(shape, rule->cells[1]);
  return (Place){second.row - first.row, second.column - first.column};
}

static bool is_whole_diagonal(Shape shape, const Rule *rule) {
  Place first = place_of(shape, rule->cells[0]), step = step_of_clue(shape, rule);
  for (int i = -1; i <= rule->size; i++)
    if (cell_at(shape, first.row + i * step.row, first.column + i * step.column) !=
        (i < 0 || i == rule->size ? NO_CELL : rule->cells[i]))
      return false;
  return abs(step.row) == 1 && abs(step.column) == 1;
}

static bool has_value(Rules rules, RuleKind kind, int value) {
  for (size_t i = 0; i < rules.count; i++)
    if (rules.items[i].kind == kind && rules.items[i].value == value)
      return true;
  return false;
}

/* Its negative rule bans each ratio that a black dot has, or 2 if there is no such dot. */
static bool bans_the_dots_ratios(Puzzle puzzle, const Rule *rule) {
  bool has_dots = has_rule(puzzle.rules, RULE_RATIO);
  for (int ratio = 1; ratio <= (int)puzzle.grid.shape.side; ratio++)
    if (has_value(puzzle.rules, RULE_NO_RATIO, ratio) !=
        (has_dots ? has_value(puzzle.rules, RULE_RATIO, ratio) : ratio == 2))
      return false;
  return rule->value >= 1 && rule->value <= (int)puzzle.grid.shape.side;
}

/* All green lines look alike, so one sentence has to be true of them all. */
static bool has_value_of_its_kind(Rules rules, const Rule *rule) {
  for (size_t i = 0; i < rules.count; i++)
    if (rules.items[i].kind == rule->kind && rules.items[i].value != rule->value)
      return false;
  return true;
}

bool fits_its_key(Puzzle puzzle, const Rule *rule) {
  Shape shape = puzzle.grid.shape;
  if (rule->value < 0 && rule->kind != RULE_DIAGONAL)
    return false;
  switch (rule->kind) {
  case RULE_DISJOINT:
    return has_boxes(puzzle);
  case RULE_NONCONSECUTIVE: /* from which f-puzzles exempts the dots */
    return kind_in_fpuzzles(puzzle, rule) == RULE_NONCONSECUTIVE;
  case RULE_NO_DIFFERENCE:
    return rule->value == 1;
  case RULE_NO_RATIO:
    return bans_the_dots_ratios(puzzle, rule);
  case RULE_JIGSAW:
  case RULE_REGION_SUM:
    return has_each_cell_in_one_region(puzzle, rule);
  case RULE_DIGITS:
    return leaves_each_cell_a_digit(puzzle, rule);
  case RULE_QUADRUPLE:
    return rule->size == 4 && is_around_one_point(shape, rule);
  case RULE_DIFFERENCE:
  case RULE_RATIO:
    return is_around_one_point(shape, rule);
  case RULE_XV:
    return (rule->value == 5 || rule->value == 10) && is_around_one_point(shape, rule);
  case RULE_WHISPER:
    return has_value_of_its_kind(puzzle.rules, rule);
  case RULE_MODULAR:
    return rule->value == 3;
  case RULE_ARROW:
    return rule->value == 1 || shape.side <= 9;
  case RULE_DOUBLE_ARROW:
    return rule->size > 2;
  case RULE_LITTLE_KILLER:
    return rule->value > 0 && is_whole_diagonal(shape, rule);
  default:
    return true;
  }
}
