#include "puzzle/breach.h"

#include "puzzle/extra_cells.h"
#include "puzzle/plain_deduction.h"
#include "puzzle/rules/rules.h"

#include <assert.h>

enum { LARGEST_CAGE_SUM = MAX_VARIANT_SIDE * (MAX_VARIANT_SIDE + 1) / 2 };

bool has_clue(const Rule *rule) {
  switch (rule->kind) {
  case RULE_CAGE:
    return rule->value;
  case RULE_SUM:
  case RULE_LITTLE_KILLER:
  case RULE_SANDWICH:
  case RULE_X_SUM:
  case RULE_SKYSCRAPER:
  case RULE_RELLIK:
  case RULE_LUNCHBOX:
  case RULE_SUM_LINE:
  case RULE_HIDDEN_SKYSCRAPER:
  case RULE_NUMBERED_ROOM:
    return true;
  default:
    return false;
  }
}

void print_rule(Buffer *text, Puzzle puzzle, const Rule *rule) {
  if (rule->kind == RULE_DIAGONAL)
    buffer_print(text, rule->value > 0 ? "rising " : "falling ");
  if (rule->kind == RULE_XV)
    buffer_print(text, rule->value == 5 ? "V" : "X");
  else
    buffer_print(text, rule_name(rule->kind));
  if (has_clue(rule))
    buffer_printf(text, " %d", rule->value);
  if (rule->size) {
    buffer_print(text, " at ");
    print_cell_of(text, puzzle, rule->cells[0]);
  } else if (rule->kind != RULE_DIAGONAL) {
    buffer_print(text, " rule");
  }
}

/* Can different digits fill the blanks and reach the sum? The primitives cannot tell, taken one by
 * one: three cells can differ, and three cells can add up to 5, but not both at once. */
static bool cage_can_add_up(const Rule *cage, Grid grid) {
  Digits open = 0, placed = 0;
  int blanks = 0, rest = cage->value + grid.shape.from_zero * cage->size; /* as if from 1 */
  for (int i = 0; i < cage->size; i++) {
    Digits digits = grid_get(grid, cage->cells[i]);
    if (is_among_first(cage, i, cage->cells[i]))
      return true; /* a cell that counts twice is left to the engines */
    open |= digits;
    placed |= one_digit(digits) ? digits : 0;
    rest -= one_digit(digits) ? (int)lowest_digit(digits) + 1 : 0;
    blanks += !one_digit(digits);
  }
  if (rest < 0 || rest > LARGEST_CAGE_SUM || blanks > MAX_VARIANT_SIDE)
    return false;
  uint32_t sizes[LARGEST_CAGE_SUM + 1] = {1}; /* by sum: bit n if n different digits make it */
  for (Digits left = open & ~placed; left; left &= left - 1)
    for (int digit = (int)lowest_digit(left) + 1, sum = rest; sum >= digit; sum--)
      sizes[sum] |= sizes[sum - digit] << 1;
  return sizes[rest] >> blanks & 1;
}

static bool clash(const Primitive *primitive, Digits first, Digits second) {
  if (!one_digit(first) || !one_digit(second))
    return false;
  if (primitive->kind == PRIMITIVE_PAIR)
    return !((Digits)primitive->data[lowest_digit(first)] & second);
  return primitive->kind == PRIMITIVE_DIFFERENT && first == second;
}

/* Marks the givens that break a primitive together, and returns whether there are any. */
static bool mark_clashes(const Primitives *primitives, Grid grid, bool *marks) {
  bool any = false;
  for (const Primitive *at = primitives->items; at < primitives->items + primitives->count; at++) {
    bool is_stuck = at->kind == PRIMITIVE_AUTOMATON && !narrow(at, grid);
    for (int i = 0; i < at->size; i++)
      for (int j = i + 1; j < at->size; j++) {
        unsigned first = (unsigned)at->cells[i], second = (unsigned)at->cells[j];
        if (is_stuck || clash(at, grid_get(grid, first), grid_get(grid, second)))
          any = marks[first] = marks[second] = true;
      }
  }
  return any;
}

static bool has_empty_cell(Grid grid) {
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    if (!grid_get(grid, cell))
      return true;
  return false;
}

bool is_breached(Puzzle puzzle, const Rule *rule, Breach *breach) {
  Primitives primitives = {0};
  bool breached;
  *breach = (Breach){.rule = rule};
  if (has_empty_cell(puzzle.grid) || !reduce_one_rule(&primitives, puzzle, rule)) {
    breached = false; /* not this rule's fault */
  } else if ((!rule->size && rule->kind != RULE_OR) || rule->kind == RULE_JIGSAW) {
    breached = primitives.count && mark_clashes(&primitives, puzzle.grid, breach->cells);
  } else {
    breached = !can_hold(&primitives, puzzle.grid) ||
               (rule->kind == RULE_CAGE && rule->value && !cage_can_add_up(rule, puzzle.grid));
    for (int i = 0; i < rule->size; i++)
      breach->cells[rule->cells[i]] = true;
  }
  primitives_free(&primitives);
  return breached;
}

bool find_breach(Puzzle puzzle, Breach *breach) {
  for (size_t i = 0; i < puzzle.rules.count; i++)
    if (is_breached(puzzle, &puzzle.rules.items[i], breach))
      return true;
  return false;
}

void print_breach(Buffer *text, Puzzle puzzle, const Breach *breach) {
  Shape shape = puzzle.grid.shape;
  const char *before = " (";
  assert(shape.cells <= MAX_VARIANT_CELLS);
  print_rule(text, puzzle, breach->rule);
  for (unsigned cell = 0; cell < shape.cells; cell++)
    if (breach->cells[cell]) {
      buffer_print(text, before);
      print_cell_of(text, puzzle, cell);
      before = " ";
    }
  buffer_put(text, ')');
}

void print_breach_as_reason(Buffer *text, Puzzle puzzle, const Breach *breach) {
  uint16_t cells[MAX_VARIANT_CELLS];
  Grid blank = {puzzle.grid.shape, cells};
  Breach anyway;
  grid_fill(blank, all_digits(blank.shape));
  if (is_breached(with_grid(puzzle, blank), breach->rule, &anyway)) {
    buffer_print(text, "the ");
    print_rule(text, puzzle, breach->rule);
    buffer_printf(text, " is impossible with %d cell%s", breach->rule->size,
                  breach->rule->size == 1 ? "" : "s");
  } else {
    buffer_print(text, "the givens break the ");
    print_breach(text, puzzle, breach);
  }
}
