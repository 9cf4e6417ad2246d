/* Cages that ask something else of their different digits than a sum. */
#include "puzzle/rules/blueprint.h"

typedef bool SetTest(const Instance *it, Digits set);

static void require_sets_that(const Instance *it, Primitives *out, SetTest *passes) {
  ARRAY(int) sets = {0};
  for (Digits set = 1; set <= all_digits(it->shape); set++)
    if ((int)count_digits(set) == it->size && passes(it, set))
      PUSH(sets, (int)set);
  require_set(out, it->cells, it->size, sets.items, (int)sets.size);
  out->pool.failed |= sets.failed;
  RELEASE(sets);
}

static bool avoids_sum(const Instance *it, Digits set) {
  enum { LARGEST_SUM = MAX_VARIANT_SIDE * (MAX_VARIANT_SIDE + 1) / 2 };
  bool can_make[LARGEST_SUM + 1] = {true};
  if (it->value > LARGEST_SUM)
    return true;
  for (; set && !can_make[it->value]; set &= set - 1)
    for (int digit = (int)lowest_digit(set) + it->lowest, sum = it->value; sum >= digit; sum--)
      can_make[sum] |= can_make[sum - digit];
  return !can_make[it->value];
}

static void reduce_rellik(const Instance *it, Primitives *out) {
  require_sets_that(it, out, avoids_sum);
}

static bool rellik_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  if (!has_no_repeat(it, line))
    return false;
  for (unsigned chosen = 1; chosen < 1U << it->size; chosen++) {
    int sum = 0;
    for (int i = 0; i < it->size; i++)
      sum += chosen >> i & 1 ? line[i] : 0;
    if (sum == it->value)
      return false;
  }
  return true;
}

const RuleType rellik_rule = {"rellik cage", 1, MAX_VARIANT_SIDE, reduce_rellik, rellik_holds};

static bool is_balanced(const Instance *it, Digits set) {
  Digits low = digit_bit((unsigned)it->side / 2) - 1, high = low << (it->side + 1) / 2;
  unsigned half = (unsigned)it->size / 2;
  return count_digits(set & low) == half && count_digits(set & high) == half &&
         count_digits(set & ODD_DIGITS) == half;
}

static void reduce_equality(const Instance *it, Primitives *out) {
  require_sets_that(it, out, is_balanced);
}

static bool equality_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  int odd = 0, low = 0, high = 0;
  for (int i = 0; i < it->size; i++) {
    odd += line[i] % 2;
    low += 2 * line[i] < it->lowest + it->highest;
    high += 2 * line[i] > it->lowest + it->highest;
  }
  return has_no_repeat(it, line) && 2 * odd == it->size && low == odd && high == odd;
}

const RuleType equality_rule = {"equality cage", 2, MAX_VARIANT_SIDE, reduce_equality,
                                equality_holds};

/* The way from one crust to the other, with a state for each sum of the filling so far. */
static void add_filling(const Instance *it, Blueprint *blueprint, int before, int after,
                        Digits inner, Digits opening, Digits closing) {
  int empty = (int)blueprint->accepting.size;
  for (int sum = 0; sum <= it->value; sum++) {
    add_state(blueprint, false);
    for (Digits left = inner; left; left &= left - 1) {
      int more = sum + (int)lowest_digit(left) + it->lowest;
      add_arc(blueprint, empty + sum, empty + more, more <= it->value ? left & -left : 0);
    }
  }
  add_arc(blueprint, 0, empty, opening);
  add_arc(blueprint, before, empty, opening);
  add_arc(blueprint, empty + it->value, after, closing);
}

/* The automaton guesses the two crusts with its first step. */
void draw_up_lunchbox(const Instance *it, Blueprint *blueprint) {
  add_state(blueprint, false);
  for (int low = 0; low < it->side; low++)
    for (int high = low + it->size - 1; high < it->side; high++) {
      Digits bottom = digit_bit((unsigned)low), top = digit_bit((unsigned)high);
      Digits inner = top - 2 * bottom;
      if (2 * it->value > (high - low - 1) * (low + high + 2 * it->lowest))
        continue; /* all the digits between them are too little */
      int before = add_state(blueprint, false), after = add_state(blueprint, true);
      add_arc(blueprint, 0, before, inner);
      add_arc(blueprint, before, before, inner);
      add_arc(blueprint, after, after, inner);
      add_filling(it, blueprint, before, after, inner, bottom, top);
      add_filling(it, blueprint, before, after, inner, top, bottom);
    }
}

static void reduce_lunchbox(const Instance *it, Primitives *out) {
  require_different(out, it->cells, it->size);
  require_drawn(it, out, it->cells, draw_up_lunchbox);
}

static bool lunchbox_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  int lowest = 0, highest = 0;
  for (int i = 1; i < it->size; i++) {
    lowest = line[i] < line[lowest] ? i : lowest;
    highest = line[i] > line[highest] ? i : highest;
  }
  int first = lowest < highest ? lowest : highest;
  return has_no_repeat(it, line) &&
         sum_of(line + first + 1, abs(highest - lowest) - 1) == it->value;
}

const RuleType lunchbox_rule = {"lunchbox", 2, MAX_VARIANT_SIDE, reduce_lunchbox, lunchbox_holds};
