/* Rules on the whole grid that look further than two neighbours. */
#include "puzzle/rules/automaton.h"
#include "puzzle/rules/type.h"

/* The state has a bit for each class that has been met. The thirds are those of an entropic line.
 */
static int read_classes(Reading reading, int state, int digit) {
  int low = (reading.side + 1) / 3;
  if (digit == END_OF_LINE)
    return state == 7 ? state : NO_STATE;
  if (reading.rule->kind == RULE_GLOBAL_MOD)
    return state | 1 << digit % 3;
  return state | 1 << ((digit > low) + (digit > reading.side - low));
}

static void reduce_classes(const Instance *it, Primitives *out) {
  Rule square = {.kind = it->rule->kind, .size = 4};
  for (int cell = 0, width = it->columns; cell < (it->rows - 1) * width; cell++)
    if ((cell + 1) % width)
      require_reading(out, &square, (int[]){cell, cell + 1, cell + width, cell + width + 1},
                      read_classes);
}

static bool classes_hold(const Instance *it, const int *grid, const int *line) {
  (void)line;
  for (int row = 1; row < it->rows; row++)
    for (int column = 1; column < it->columns; column++) {
      bool met[3] = {false};
      for (int i = 0; i < 4; i++) {
        int digit = grid[cell_at(it->shape, row - i / 2, column - i % 2)];
        int third = 3 * (2 * digit - 1) / (2 * it->side);
        met[it->rule->kind == RULE_GLOBAL_MOD ? digit % 3 : third] = true;
      }
      if (!met[0] || !met[1] || !met[2])
        return false;
    }
  return true;
}

const RuleType global_entropy_rule = {"global entropy", 0, 0, reduce_classes, classes_hold};
const RuleType global_mod_rule = {"global modulo", 0, 0, reduce_classes, classes_hold};

/* Reads a column downwards. With nine digits, the middle one is 5. */
static int read_flatmates(Reading reading, int state, int digit) {
  enum { FREE, BELOW_LOWEST, NEEDS_HIGHEST };
  if (state == NEEDS_HIGHEST)
    return digit == reading.highest ? FREE : NO_STATE;
  if (digit == (reading.side + 1) / 2 && state != BELOW_LOWEST)
    return NEEDS_HIGHEST;
  return digit == 1 ? BELOW_LOWEST : FREE;
}

static void reduce_flatmates(const Instance *it, Primitives *out) {
  for (int column = 0; column < it->columns; column++) {
    int cells[MAX_VARIANT_SIDE];
    for (int row = 0; row < it->rows; row++)
      cells[row] = cell_at(it->shape, row, column);
    require_reading(out, &(Rule){.size = (uint16_t)it->rows}, cells, read_flatmates);
  }
}

static bool flatmates_hold(const Instance *it, const int *grid, const int *line) {
  (void)line;
  for (int cell = 0, width = it->columns, end = it->rows * width; cell < end; cell++) {
    bool has_mate = (cell >= width && grid[cell - width] == 1) ||
                    (cell + width < end && grid[cell + width] == it->highest);
    if (grid[cell] == (it->side + 1) / 2 && !has_mate)
      return false;
  }
  return true;
}

const RuleType flatmates_rule = {"Dutch flatmates", 0, 0, reduce_flatmates, flatmates_hold};

static bool not_both(int a, int b, int digit) { return a != digit || b != digit; }

static void reduce_anti_taxicab(const Instance *it, Primitives *out) {
  for (int cell = 0; cell < it->rows * it->columns; cell++)
    for (int other = 0; other < cell; other++) {
      Place a = place_of(it->shape, (unsigned)cell), b = place_of(it->shape, (unsigned)other);
      int distance = abs(a.row - b.row) + abs(a.column - b.column);
      if (distance <= it->highest)
        require_pair(out, other, cell, not_both, distance);
    }
}

static bool anti_taxicab_holds(const Instance *it, const int *grid, const int *line) {
  (void)line;
  for (int cell = 0; cell < it->rows * it->columns; cell++)
    for (int digit = grid[cell], across = -digit; across <= digit; across++) {
      int row = cell / it->columns + digit - abs(across);
      int other = cell_at(it->shape, row, cell % it->columns + across);
      if (other != NO_CELL && grid[other] == digit)
        return false;
    }
  return true;
}

const RuleType anti_taxicab_rule = {"anti-taxicab", 0, 0, reduce_anti_taxicab, anti_taxicab_holds};
