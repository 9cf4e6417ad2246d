/* Rules that compare the digits along a line. */
#include "puzzle/rules/automaton.h"
#include "puzzle/rules/type.h"

#include <stdlib.h>

/* Demands the relation between each cell and each of the `reach` cells after it. */
static void require_along(const Instance *it, Primitives *out, int reach, Relation *relation,
                          int parameter) {
  for (int i = 0; i < it->size; i++)
    for (int j = i + 1; j <= i + reach && j < it->size; j++)
      require_pair(out, it->cells[i], it->cells[j], relation, parameter);
}

static bool rises_by(int a, int b, int least) { return b >= a + least; }

static void reduce_thermo(const Instance *it, Primitives *out) {
  require_along(it, out, 1, rises_by, it->rule->kind == RULE_THERMO ? 1 : 0);
}

static bool thermo_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  for (int i = 1; i < it->size; i++)
    if (line[i] < line[i - 1] || (line[i] == line[i - 1] && it->rule->kind != RULE_SLOW_THERMO))
      return false;
  return true;
}

const RuleType thermo_rule = {"thermometer", 1, ANY, reduce_thermo, thermo_holds};
const RuleType slow_thermo_rule = {"slow thermometer", 1, ANY, reduce_thermo, thermo_holds};

static void reduce_renban(const Instance *it, Primitives *out) {
  int cells[MAX_RULE_CELLS], size = distinct_cells(it, cells), runs[MAX_VARIANT_SIDE], count = 0;
  for (; count + size <= it->side; count++)
    runs[count] = ((1 << size) - 1) << count;
  require_set(out, cells, size, runs, count);
}

/* In a run, only the largest digit lacks its successor. */
static bool renban_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  int digits = 0;
  for (int i = 0; i < it->size; i++)
    digits |= 1 << line[i];
  return has_no_repeat(it, line) && one_digit((Digits)(digits & ~(digits >> 1)));
}

const RuleType renban_rule = {"renban line", 1, ANY, reduce_renban, renban_holds};

static bool are_apart(int a, int b, int least) { return a >= b + least || b >= a + least; }

static void reduce_whisper(const Instance *it, Primitives *out) {
  require_along(it, out, 1, are_apart, it->value);
}

static bool whisper_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  for (int i = 1; i < it->size; i++)
    if (abs(line[i] - line[i - 1]) < it->value)
      return false;
  return true;
}

const RuleType whisper_rule = {"whisper line", 1, ANY, reduce_whisper, whisper_holds};

static void reduce_palindrome(const Instance *it, Primitives *out) {
  for (int i = 0; i < it->size / 2; i++)
    require_equal(out, it->cells[i], it->cells[it->size - 1 - i]);
}

static bool palindrome_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  for (int i = 0; i < it->size; i++)
    if (line[i] != line[it->size - 1 - i])
      return false;
  return true;
}

const RuleType palindrome_rule = {"palindrome", 1, ANY, reduce_palindrome, palindrome_holds};

/* The line is read with its two ends first. After one end the state is that digit, and after both
 * it is 32 * the lower + the higher. Here they count from 1, to differ from the first state. */
static int read_between(Reading reading, int state, int digit) {
  if (digit == END_OF_LINE)
    return state;
  digit += 1 - reading.lowest;
  if (state < 32)
    return state < digit ? 32 * state + digit : 32 * digit + state;
  return state / 32 < digit && digit < state % 32 ? state : NO_STATE;
}

static void reduce_between(const Instance *it, Primitives *out) {
  int cells[MAX_RULE_CELLS] = {it->cells[it->size - 1]};
  for (int i = 1; i < it->size; i++)
    cells[i] = it->cells[i - 1];
  require_reading(out, it->rule, cells, read_between);
}

static bool between_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  for (int i = 1; i + 1 < it->size; i++)
    if ((line[i] - line[0]) * (line[it->size - 1] - line[i]) <= 0)
      return false;
  return true;
}

const RuleType between_rule = {"between line", 2, ANY, reduce_between, between_holds};

/* There are as many low digits as high ones: 4 digits split as 1, 2, 1, and 8 as 3, 2, 3. */
static bool differ_in_thirds(int a, int b, int side) {
  int low = (side + 1) / 3, high = side + 1 - low;
  return (a <= low) != (b <= low) || (a >= high) != (b >= high);
}

static void reduce_entropic(const Instance *it, Primitives *out) {
  require_along(it, out, 2, differ_in_thirds, it->side);
}

/* The third of the range from 0 to `side` in which the digit's middle, digit - 1/2, lies. */
static int third_of(int digit, int side) { return 3 * (2 * digit - 1) / (2 * side); }

static bool entropic_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  for (int i = 1; i < it->size; i++)
    for (int j = i > 2 ? i - 2 : 0; j < i; j++)
      if (third_of(line[i], it->side) == third_of(line[j], it->side))
        return false;
  return true;
}

const RuleType entropic_rule = {"entropic line", 1, ANY, reduce_entropic, entropic_holds};

static bool differ_in_residue(int a, int b, int modulus) { return a % modulus != b % modulus; }

static void reduce_modular(const Instance *it, Primitives *out) {
  require_along(it, out, it->value - 1, differ_in_residue, it->value);
}

static bool modular_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  for (int i = 0; i < it->size; i++)
    for (int j = 0; j < i; j++)
      if (i - j < it->value && (line[i] - line[j]) % it->value == 0)
        return false;
  return true;
}

const RuleType modular_rule = {"modular line", 1, ANY, reduce_modular, modular_holds};

/* May each digit of the set go with every other one, in either order, and not with itself? */
static bool is_clique(const int *followers, int set) {
  for (int rest = set; rest; rest &= rest - 1)
    if ((followers[lowest_digit((Digits)rest)] & set) != (set ^ (rest & -rest)))
      return false;
  return true;
}

static bool is_symmetric_and_different(const int *followers, int side) {
  for (int a = 0; a < side; a++)
    for (int b = 0; b <= a; b++)
      if ((followers[a] >> b & 1) != (a != b && followers[b] >> a & 1))
        return false;
  return true;
}

/* A table on all pairs of a line, such as "neither equal nor consecutive", may leave it few sets of
 * digits. Those tell the engines more than the pairs do. Larger grids have too many to look
 * through. */
static void require_cliques(const Instance *it, Primitives *out, const int *followers) {
  enum { MOST_DIGITS = 10, MOST_SETS = 40 };
  int cells[MAX_RULE_CELLS], sets[1 << MOST_DIGITS], count = 0;
  if (it->size < 3 || it->side > MOST_DIGITS || distinct_cells(it, cells) < it->size ||
      !is_symmetric_and_different(followers, it->side))
    return;
  for (int set = 1; set < 1 << it->side; set++)
    if ((int)count_digits((Digits)set) == it->size && is_clique(followers, set))
      sets[count++] = set;
  if (count <= MOST_SETS)
    require_set(out, cells, it->size, sets, count);
}

static void reduce_pairs(const Instance *it, Primitives *out) {
  int followers[MAX_VARIANT_SIDE] = {0};
  for (int a = 0; a < it->side; a++)
    for (int b = 0; b < it->side; b++)
      if (it->rule->numbers[MAX_VARIANT_SIDE * a + b])
        followers[a] |= 1 << b;
  for (int i = 0; i < it->size; i++)
    for (int j = i + 1; j < it->size && (it->value || j == i + 1); j++)
      require_table(out, it->cells[i], it->cells[j], followers);
  if (it->value)
    require_cliques(it, out, followers);
}

static bool pairs_hold(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  for (int i = 1; i < it->size; i++)
    for (int j = it->value ? 0 : i - 1; j < i; j++)
      if (!it->rule->numbers[MAX_VARIANT_SIDE * (line[j] - it->lowest) + line[i] - it->lowest])
        return false;
  return true;
}

const RuleType pairs_rule = {"custom line", 1, ANY, reduce_pairs, pairs_hold};
