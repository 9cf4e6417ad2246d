/* Lines on which a digit's meaning depends on those before it. */
#include "puzzle/rules/automaton.h"
#include "puzzle/rules/blueprint.h"

/* The line is read with its two ends first. After one end the state is that digit, and after both
 * it is 32 * the lower + the higher. Here they count from 1, to differ from the first state. */
static int read_lockout(Reading reading, int state, int digit) {
  if (digit == END_OF_LINE)
    return state;
  digit += 1 - reading.lowest;
  if (!state)
    return digit;
  if (state >= 32)
    return digit < state / 32 || digit > state % 32 ? state : NO_STATE;
  if (digit == state || abs(digit - state) < reading.rule->value)
    return NO_STATE;
  return state < digit ? 32 * state + digit : 32 * digit + state;
}

static void reduce_lockout(const Instance *it, Primitives *out) {
  int cells[MAX_RULE_CELLS] = {it->cells[it->size - 1]};
  for (int i = 1; i < it->size; i++)
    cells[i] = it->cells[i - 1];
  require_reading(out, it->rule, cells, read_lockout);
}

static bool lockout_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  int first = line[0], last = line[it->size - 1];
  for (int i = 1; i + 1 < it->size; i++)
    if ((line[i] - first) * (last - line[i]) >= 0)
      return false;
  return first != last && abs(first - last) >= it->value;
}

const RuleType lockout_rule = {"lockout line", 2, ANY, reduce_lockout, lockout_holds};

/* `first` is the state for a stretch that has no digit yet, and the later ones have sums from 1. */
static void add_summands(const Instance *it, Blueprint *blueprint, int from, int first, int sum) {
  for (int digit = from ? it->lowest : 1; digit <= it->highest && sum + digit <= it->value; digit++)
    add_arc(blueprint, from, first + (sum + digit) % it->value,
            digit_bit((unsigned)(digit - it->lowest)));
}

/* A loop may begin within a stretch. The automaton guesses the sum that this has already, and must
 * end with the same. It stays at the start while it reads zeros. */
void draw_up_sum_line(const Instance *it, Blueprint *blueprint) {
  bool is_loop = it->rule->numbers[0];
  add_state(blueprint, !is_loop);
  add_arc(blueprint, 0, 0, it->lowest ? 0 : digit_bit(0));
  for (int guess = 0; guess < (is_loop ? it->value : 1); guess++) {
    int first = 1 + guess * it->value;
    add_summands(it, blueprint, 0, first, guess);
    for (int sum = 0; sum < it->value; sum++)
      add_summands(it, blueprint, add_state(blueprint, sum == guess), first, sum);
  }
}

static void reduce_sum_line(const Instance *it, Primitives *out) {
  require_drawn(it, out, it->cells, draw_up_sum_line);
}

static bool splits_from(const Instance *it, const int *line, int first) {
  int sum = 0;
  for (int i = 0; i < it->size; i++) {
    sum += line[(first + i) % it->size];
    sum = sum == it->value ? 0 : sum;
  }
  return !sum;
}

static bool sum_line_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  if (!it->rule->numbers[0])
    return splits_from(it, line, 0);
  for (int first = 0; first < it->size; first++)
    if (line[first] && splits_from(it, line, first))
      return true;
  return false;
}

const RuleType sum_line_rule = {"sum line", 1, ANY, reduce_sum_line, sum_line_holds};

/* The state is 32 * (the first digit + 1) + how far away it must recur, once that is known. */
static int read_value_indexing(Reading reading, int state, int digit) {
  enum { DONE = 1 };
  (void)reading;
  if (state == DONE || digit == END_OF_LINE)
    return state == DONE ? DONE : NO_STATE;
  if (!state)
    return 32 * (digit + 1);
  if (state % 32 == 0)
    return digit ? state + digit : NO_STATE;
  if (state % 32 > 1)
    return state - 1;
  return digit + 1 == state / 32 ? DONE : NO_STATE;
}

static void reduce_value_indexing(const Instance *it, Primitives *out) {
  require_reading(out, it->rule, it->cells, read_value_indexing);
}

static bool value_indexing_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  return line[1] >= 1 && line[1] + 1 < it->size && line[line[1] + 1] == line[0];
}

const RuleType value_indexing_rule = {"value indexer", 3, ANY, reduce_value_indexing,
                                      value_indexing_holds};
