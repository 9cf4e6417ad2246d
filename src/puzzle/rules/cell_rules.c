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
    if (!(it->value >> (line[i] - it->lowest) & 1))
      return false;
  return true;
}

const RuleType digits_rule = {"allowed digits", 1, ANY, reduce_digits, digits_hold};

/* The state has a bit for each listed digit that has been met. */
static int read_quadruple(Reading reading, int state, int digit) {
  int listed = reading.rule->value;
  if (digit == END_OF_LINE)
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

/* A 4 in column 1 puts a 1 in column 4. Since the row holds no second 1, the converse is true too.
 */
static void reduce_indexer(const Instance *it, Primitives *out) {
  bool in_rows = it->rule->kind == RULE_ROW_INDEXER;
  int step = in_rows ? it->columns : 1, length = in_rows ? it->rows : it->columns;
  for (int i = 0; i < it->size; i++) {
    int cell = it->cells[i], own = cell / step % length;
    require_digits(out, cell, (digit_bit((unsigned)length) - 1) << (1 - it->lowest));
    for (int other = 0; other < length; other++)
      require_pair(out, cell, cell + (other - own) * step, both_or_neither,
                   32 * (other + 1) + own + 1);
  }
}

static bool indexer_holds(const Instance *it, const int *grid, const int *line) {
  bool in_rows = it->rule->kind == RULE_ROW_INDEXER;
  for (int i = 0; i < it->size; i++) {
    Place own = place_of(it->shape, (unsigned)it->cells[i]);
    int cell = in_rows ? cell_at(it->shape, line[i] - 1, own.column)
                       : cell_at(it->shape, own.row, line[i] - 1);
    if (cell == NO_CELL || grid[cell] != (in_rows ? own.row : own.column) + 1)
      return false;
  }
  return true;
}

const RuleType row_indexer_rule = {"row indexer", 1, ANY, reduce_indexer, indexer_holds};
const RuleType column_indexer_rule = {"column indexer", 1, ANY, reduce_indexer, indexer_holds};
