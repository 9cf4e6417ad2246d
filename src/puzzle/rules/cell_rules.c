/* Rules on single cells and small sets of them. */
#include "puzzle/rules/automaton.h"
#include "puzzle/rules/type.h"

static void reduce_digits(const Instance *it, Primitives *out) {
  for (int i = 0; i < it->size; i++)
    require_digits(out, it->cells[i], (Digits)it->value);
}

static bool digits_hold(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  for (int i = 0; i < it->size; i++)
    if (!(it->value >> (line[i] - 1) & 1))
      return false;
  return true;
}

const RuleType digits_rule = {"allowed digits", 1, ANY, reduce_digits, digits_hold};

/* The state has a bit for each listed digit that has been met. */
static int read_quadruple(Reading reading, int state, int digit) {
  int listed = reading.rule->value;
  if (!digit)
    return state == (1 << listed) - 1 ? state : NO_STATE;
  for (int i = 0; i < listed; i++)
    if (reading.rule->numbers[i] == digit && !(state >> i & 1))
      return state | 1 << i;
  return state;
}

static void reduce_quadruple(const Instance *it, Primitives *out) {
  require_reading(out, it->rule, it->cells, read_quadruple);
}

static bool quadruple_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  int spare[MAX_VARIANT_SIDE + 1] = {0};
  for (int i = 0; i < it->size; i++)
    spare[line[i]]++;
  for (int i = 0; i < it->value; i++)
    if (--spare[it->rule->numbers[i]] < 0)
      return false;
  return true;
}

const RuleType quadruple_rule = {"quadruple", 1, ANY, reduce_quadruple, quadruple_holds};

static void reduce_clone(const Instance *it, Primitives *out) {
  for (int i = 0; i < it->size / 2; i++)
    require_equal(out, it->cells[i], it->cells[it->size / 2 + i]);
}

static bool clone_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  return !memcmp(line, line + it->size / 2, (size_t)(it->size / 2) * sizeof *line);
}

const RuleType clone_rule = {"clone", 2, ANY, reduce_clone, clone_holds};

/* `digits` is 32 * x + y. The first cell holds x exactly if the second holds y. */
static bool both_or_neither(int a, int b, int digits) {
  return (a == digits / 32) == (b == digits % 32);
}

/* A 4 in column 1 puts a 1 in column 4. Since the row holds only one 1, the converse is true too.
 */
static void reduce_indexer(const Instance *it, Primitives *out) {
  int side = it->side, step = it->rule->kind == RULE_ROW_INDEXER ? side : 1;
  for (int i = 0; i < it->size; i++) {
    int cell = it->cells[i], own = cell / step % side;
    for (int other = 0; other < side; other++)
      require_pair(out, cell, cell + (other - own) * step, both_or_neither,
                   32 * (other + 1) + own + 1);
  }
}

static bool indexer_holds(const Instance *it, const int *grid, const int *line) {
  bool in_rows = it->rule->kind == RULE_ROW_INDEXER;
  for (int i = 0; i < it->size; i++) {
    int row = it->cells[i] / it->side, column = it->cells[i] % it->side, index = line[i] - 1;
    if (in_rows ? grid[index * it->side + column] != row + 1
                : grid[row * it->side + index] != column + 1)
      return false;
  }
  return true;
}

const RuleType row_indexer_rule = {"row indexer", 1, ANY, reduce_indexer, indexer_holds};
const RuleType column_indexer_rule = {"column indexer", 1, ANY, reduce_indexer, indexer_holds};
