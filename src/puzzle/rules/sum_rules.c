/* Rules that add digits up. */
#include "puzzle/rules/type.h"

static void add_cells(Summands *summands, const int *cells, int count, int coefficient) {
  for (int i = 0; i < count; i++)
    summands->coefficients[cells[i]] += coefficient;
}

static void require_equal_sums(Primitives *out, const int *a, int a_size, const int *b,
                               int b_size) {
  Summands summands = {{0}};
  add_cells(&summands, a, a_size, 1);
  add_cells(&summands, b, b_size, -1);
  require_sum(out, &summands, 0);
}

static void reduce_total(const Instance *it, Primitives *out) {
  Summands summands = {{0}};
  add_cells(&summands, it->cells, it->size, 1);
  require_sum(out, &summands, it->value);
}

static bool total_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  return sum_of(line, it->size) == it->value;
}

const RuleType little_killer_rule = {"little killer", 1, MAX_VARIANT_SIDE, reduce_total,
                                     total_holds};

static void reduce_cage(const Instance *it, Primitives *out) {
  int cells[MAX_RULE_CELLS];
  require_different(out, cells, distinct_cells(it, cells));
  if (it->value)
    reduce_total(it, out);
}

static bool cage_holds(const Instance *it, const int *grid, const int *line) {
  return has_no_repeat(it, line) && (!it->value || total_holds(it, grid, line));
}

const RuleType cage_rule = {"cage", 1, ANY, reduce_cage, cage_holds};

static void reduce_sum(const Instance *it, Primitives *out) {
  Summands summands = {{0}};
  for (int i = 0; i < it->size; i++)
    add_cells(&summands, &it->cells[i], 1, it->rule->numbers[i]);
  require_sum(out, &summands, it->value);
}

static bool sum_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  int sum = 0;
  for (int i = 0; i < it->size; i++)
    sum += it->rule->numbers[i] * line[i];
  return sum == it->value;
}

const RuleType sum_rule = {"sum", 1, ANY, reduce_sum, sum_holds};

static void reduce_arrow(const Instance *it, Primitives *out) {
  Summands summands = {{0}};
  for (int i = it->value - 1, place = 1; i >= 0; i--, place *= 10)
    add_cells(&summands, &it->cells[i], 1, -place);
  for (int i = 1; i < it->value; i++) /* the tens and the units are decimal digits, on any grid */
    require_digits(out, it->cells[i], digit_bit((unsigned)(10 - it->lowest)) - 1);
  add_cells(&summands, it->cells + it->value, it->size - it->value, 1);
  require_sum(out, &summands, 0);
}

static bool arrow_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  int pill = 0;
  for (int i = 0; i < it->value; i++) {
    if (i && line[i] > 9)
      return false;
    pill = 10 * pill + line[i];
  }
  return pill == sum_of(line + it->value, it->size - it->value);
}

const RuleType arrow_rule = {"arrow", 2, ANY, reduce_arrow, arrow_holds};

static void reduce_double_arrow(const Instance *it, Primitives *out) {
  int ends[] = {it->cells[0], it->cells[it->size - 1]};
  require_equal_sums(out, it->cells + 1, it->size - 2, ends, 2);
}

static bool double_arrow_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  return sum_of(line, it->size) == 2 * (line[0] + line[it->size - 1]);
}

const RuleType double_arrow_rule = {"double arrow", 3, ANY, reduce_double_arrow,
                                    double_arrow_holds};

/* Where several parts of a line have one sum, that is stated for every two of them. An engine would
 * hardly conclude a = c from a = b and b = c. On a very long line, a part is compared only with
 * those that are less than this far before it. */
enum { PARTS_COMPARED = 8 };

static void reduce_zipper(const Instance *it, Primitives *out) {
  const int *cells = it->cells;
  int last = it->size - 1;
  for (int i = 0; i < it->size / 2; i++) {
    int pair[] = {cells[i], cells[last - i]};
    if (it->size % 2)
      require_equal_sums(out, pair, 2, &cells[last / 2], 1);
    for (int j = i - 1; it->size % 2 == 0 && j >= 0 && j > i - PARTS_COMPARED; j--)
      require_equal_sums(out, pair, 2, (int[]){cells[j], cells[last - j]}, 2);
  }
}

static bool zipper_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  int middle = it->size / 2, sum = it->size % 2 ? line[middle] : line[middle - 1] + line[middle];
  for (int i = 0; i < middle; i++)
    if (line[i] + line[it->size - 1 - i] != sum)
      return false;
  return true;
}

const RuleType zipper_rule = {"zipper line", 1, ANY, reduce_zipper, zipper_holds};

enum { NO_REGION = -1 };

/* Its box; without boxes, the last jigsaw region that has it. Cells in no region count as one more
 * region. */
static int region_of(const Instance *it, int cell) {
  if (cell >= (int)grid_cells(it->shape))
    return NO_REGION;
  if (it->shape.box_height > 1 && !has_rule(it->all, RULE_NO_BOXES))
    return (int)box_of_cell(it->shape, (unsigned)cell);
  for (size_t i = it->all.count; i--;)
    if (it->all.items[i].kind == RULE_JIGSAW && rule_has_cell(&it->all.items[i], cell))
      return (int)i;
  return NO_REGION;
}

static void reduce_region_sum(const Instance *it, Primitives *out) {
  int starts[MAX_RULE_CELLS], sizes[MAX_RULE_CELLS], count = 0;
  for (int start = 0, end = 0; start < it->size; start = end) {
    int region = region_of(it, it->cells[start]);
    while (end < it->size && region_of(it, it->cells[end]) == region)
      end++;
    for (int i = count - 1; i >= 0 && i > count - PARTS_COMPARED; i--)
      require_equal_sums(out, it->cells + starts[i], sizes[i], it->cells + start, end - start);
    starts[count] = start;
    sizes[count++] = end - start;
  }
}

static bool region_sum_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  for (int i = 0, sum = 0, first_sum = -1; i < it->size; i++) {
    int region = region_of(it, it->cells[i]);
    sum += line[i];
    if (i + 1 < it->size && region_of(it, it->cells[i + 1]) == region)
      continue;
    if (first_sum >= 0 && sum != first_sum)
      return false;
    first_sum = sum;
    sum = 0;
  }
  return true;
}

const RuleType region_sum_rule = {"region sum line", 1, ANY, reduce_region_sum, region_sum_holds};

/* An empty segment does not count. */
static void reduce_equal_sum(const Instance *it, Primitives *out) {
  int starts[MAX_RULE_CELLS + 1] = {0}, count = 0;
  for (int end = 1; end <= it->size; end++) {
    if (end < it->size && !gaps_before(it->rule, end))
      continue;
    for (int i = count - 1; i >= 0 && i > count - PARTS_COMPARED; i--)
      require_equal_sums(out, it->cells + starts[i], starts[i + 1] - starts[i],
                         it->cells + starts[count], end - starts[count]);
    starts[++count] = end;
  }
}

static bool equal_sum_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  int sums[MAX_RULE_CELLS + 1] = {0}, last = 0;
  for (int i = 0; i < it->size; i++) {
    last += i && gaps_before(it->rule, i);
    sums[last] += line[i];
  }
  while (last && sums[last] == sums[0])
    last--;
  return !last;
}

const RuleType equal_sum_rule = {"equal sums", 1, ANY, reduce_equal_sum, equal_sum_holds};
