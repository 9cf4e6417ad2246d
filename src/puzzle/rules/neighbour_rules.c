/* Rules on two cells that touch. */
#include "puzzle/rules/type.h"

#include <assert.h>
#include <stdlib.h>

static bool differ_by(int a, int b, int difference) {
  return a == b + difference || b == a + difference;
}
static bool have_ratio(int a, int b, int ratio) { return a == b * ratio || b == a * ratio; }
static bool add_up_to(int a, int b, int sum) { return a + b == sum; }
static bool is_on_side(int a, int b, int sign) { return (a - b) * sign > 0; }

static void reduce_difference(const Instance *it, Primitives *out) {
  require_pair(out, it->cells[0], it->cells[1], differ_by, it->value);
}

static bool difference_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  return abs(line[0] - line[1]) == it->value;
}

const RuleType difference_rule = {"white dot", 2, 2, reduce_difference, difference_holds};

static void reduce_ratio(const Instance *it, Primitives *out) {
  require_pair(out, it->cells[0], it->cells[1], have_ratio, it->value);
}

static bool is_quotient(int a, int b, int quotient) {
  int larger = a > b ? a : b, smaller = a + b - larger;
  if (!smaller) /* 0 is any multiple of itself */
    return !larger || !quotient;
  return larger % smaller == 0 && larger / smaller == quotient;
}

static bool ratio_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  return is_quotient(line[0], line[1], it->value);
}

const RuleType ratio_rule = {"black dot", 2, 2, reduce_ratio, ratio_holds};

static void reduce_xv(const Instance *it, Primitives *out) {
  require_pair(out, it->cells[0], it->cells[1], add_up_to, it->value);
}

static bool xv_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  return sum_of(line, 2) == it->value;
}

const RuleType xv_rule = {"XV", 2, 2, reduce_xv, xv_holds};

static void reduce_greater(const Instance *it, Primitives *out) {
  require_pair(out, it->cells[0], it->cells[1], is_on_side, 1);
}

static bool greater_holds(const Instance *it, const int *grid, const int *line) {
  (void)it;
  (void)grid;
  return line[0] > line[1];
}

const RuleType greater_rule = {"greater than", 2, 2, reduce_greater, greater_holds};

/* Is the cell among those of any rule of this kind? */
static bool is_marked(Rules rules, RuleKind kind, int cell) {
  for (const Rule *rule = rules.items; rule < rules.items + rules.count; rule++)
    if (rule->kind == kind && rule_has_cell(rule, cell))
      return true;
  return false;
}

static void reduce_extreme(const Instance *it, Primitives *out) {
  int width = it->columns, sign = it->rule->kind == RULE_MAXIMUM ? 1 : -1;
  for (int i = 0; i < it->size; i++) {
    int cell = it->cells[i], row = cell / width, column = cell % width;
    int neighbours[] = {cell - width, cell + width, cell - 1, cell + 1};
    bool exists[] = {row > 0, row + 1 < it->rows, column > 0, column + 1 < width};
    for (int j = 0; j < 4; j++)
      if (exists[j] && !is_marked(it->all, it->rule->kind, neighbours[j]))
        require_pair(out, cell, neighbours[j], is_on_side, sign);
  }
}

static bool touch(int width, int a, int b) {
  assert(width > 0);
  return abs(a / width - b / width) + abs(a % width - b % width) == 1;
}

static bool extreme_holds(const Instance *it, const int *grid, const int *line) {
  for (int i = 0; i < it->size; i++)
    for (int other = 0; other < it->rows * it->columns; other++) {
      bool wins = it->rule->kind == RULE_MAXIMUM ? line[i] > grid[other] : line[i] < grid[other];
      if (!wins && touch(it->columns, it->cells[i], other) &&
          !is_marked(it->all, it->rule->kind, other))
        return false;
    }
  return true;
}

const RuleType minimum_rule = {"minimum", 1, ANY, reduce_extreme, extreme_holds};
const RuleType maximum_rule = {"maximum", 1, ANY, reduce_extreme, extreme_holds};

/* Is there a mark between two cells that frees them from this negative rule? */
static bool is_exempt(const Instance *it, int a, int b) {
  for (const Rule *mark = it->all.items; mark < it->all.items + it->all.count; mark++) {
    bool frees = it->rule->kind == RULE_NO_XV
                     ? mark->kind == RULE_XV
                     : mark->kind == RULE_DIFFERENCE || mark->kind == RULE_RATIO;
    if (frees && rule_has_cell(mark, a) && rule_has_cell(mark, b))
      return it->rule->kind != RULE_NONCONSECUTIVE;
  }
  return false;
}

/* Demands the relation of every two neighbours that no mark frees from it. */
static void require_of_edges(const Instance *it, Primitives *out, Relation *relation,
                             int parameter) {
  int width = it->columns;
  for (int cell = 0; cell < it->rows * width; cell++) {
    if (cell % width + 1 < width && !is_exempt(it, cell, cell + 1))
      require_pair(out, cell, cell + 1, relation, parameter);
    if (cell / width + 1 < it->rows && !is_exempt(it, cell, cell + width))
      require_pair(out, cell, cell + width, relation, parameter);
  }
}

static bool do_not_differ_by(int a, int b, int difference) { return !differ_by(a, b, difference); }
static bool lack_ratio(int a, int b, int ratio) { return !have_ratio(a, b, ratio); }
static bool miss_sum_and_double(int a, int b, int sum) { return a + b != sum && a + b != 2 * sum; }

static void reduce_nonconsecutive(const Instance *it, Primitives *out) {
  require_of_edges(it, out, do_not_differ_by, 1);
}

static void reduce_no_difference(const Instance *it, Primitives *out) {
  require_of_edges(it, out, do_not_differ_by, it->value);
}

static void reduce_no_ratio(const Instance *it, Primitives *out) {
  require_of_edges(it, out, lack_ratio, it->value);
}

static void reduce_no_xv(const Instance *it, Primitives *out) {
  require_of_edges(it, out, miss_sum_and_double, 5);
}

static bool is_banned(const Instance *it, int a, int b) {
  switch (it->rule->kind) {
  case RULE_NO_DIFFERENCE:
    return abs(a - b) == it->value;
  case RULE_NO_RATIO:
    return is_quotient(a, b, it->value);
  case RULE_NO_XV:
    return a + b == 5 || a + b == 10;
  default:
    return abs(a - b) == 1;
  }
}

static bool negative_holds(const Instance *it, const int *grid, const int *line) {
  (void)line;
  for (int a = 0; a < it->rows * it->columns; a++)
    for (int b = a > it->columns ? a - it->columns : 0; b < a; b++)
      if (touch(it->columns, a, b) && is_banned(it, grid[a], grid[b]) && !is_exempt(it, a, b))
        return false;
  return true;
}

const RuleType nonconsecutive_rule = {"nonconsecutive", 0, 0, reduce_nonconsecutive,
                                      negative_holds};
const RuleType no_difference_rule = {"all white dots given", 0, 0, reduce_no_difference,
                                     negative_holds};
const RuleType no_ratio_rule = {"all black dots given", 0, 0, reduce_no_ratio, negative_holds};
const RuleType no_xv_rule = {"all XV given", 0, 0, reduce_no_xv, negative_holds};
