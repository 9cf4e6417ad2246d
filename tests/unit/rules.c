/* A mistake in a rule's primitives would fool both engines, so each is held to the final check. */
#include "puzzle/rules/rules.h"
#include "generate/fill.h"
#include "random_rules.h"
#include "support.h"

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the automaton has cells */
static bool accepts_from(const Primitive *automaton, Grid grid, int place, int state) {
  if (place == automaton->size)
    return is_accepting(automaton, state);
  for (const Arc *arc = first_arc(automaton, state); arc < first_arc(automaton, state + 1); arc++)
    if (arc->digits & grid_get(grid, automaton->cells[place]) &&
        accepts_from(automaton, grid, place + 1, arc->to))
      return true;
  return false;
}

static bool is_listed(const Primitive *set, Digits digits) {
  for (int i = 0; i < set->count; i++)
    if ((Digits)set->data[i] == digits)
      return true;
  return false;
}

/* NOLINTBEGIN(misc-no-recursion): MAX_NESTING deep */
static bool primitive_holds(const Primitive *primitive, Grid grid);

static bool all_hold(const Primitives *list, Grid grid) {
  bool hold = true;
  for (size_t i = 0; i < list->count; i++)
    hold &= primitive_holds(&list->items[i], grid);
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    hold &= (list->allowed[cell] & grid_get(grid, cell)) != 0;
  return hold;
}

static bool any_holds(const Primitive *choice, Grid grid) {
  for (int i = 0; i < choice->count; i++)
    if (all_hold(&choice->options[i], grid))
      return true;
  return false;
}

static bool primitive_holds(const Primitive *primitive, Grid grid) {
  Digits digits = 0;
  int sum = 0;
  for (int i = 0; i < primitive->size; i++) {
    unsigned digit = lowest_digit(grid_get(grid, primitive->cells[i]));
    digits |= digit_bit(digit);
    if (primitive->kind == PRIMITIVE_SUM)
      sum += primitive->data[i] * (int)(digit + 1);
  }
  bool differ = (int)count_digits(digits) == primitive->size;
  switch (primitive->kind) {
  case PRIMITIVE_DIFFERENT:
    return differ;
  case PRIMITIVE_SET:
    return differ && is_listed(primitive, digits);
  case PRIMITIVE_PAIR:
    return primitive->data[lowest_digit(grid_get(grid, primitive->cells[0]))] &
           grid_get(grid, primitive->cells[1]);
  case PRIMITIVE_SUM:
    return sum == primitive->total;
  case PRIMITIVE_CHOICE:
    return any_holds(primitive, grid);
  default:
    return accepts_from(primitive, grid, 0, 0);
  }
}
/* NOLINTEND(misc-no-recursion) */

static Primitives primitives;

/* Returns whether the rules hold. */
static bool assert_both_ways_agree(Puzzle puzzle, Grid grid) {
  bool named = true;
  assert_int_not_equal(reduce_rules(&primitives, puzzle), REDUCED_NO_MEMORY);
  for (size_t i = 0; i < puzzle.rules.count; i++)
    named &= rule_holds(puzzle, &puzzle.rules.items[i], grid);
  if (named != all_hold(&primitives, grid))
    fail_msg("%s on side %u", rule_name(puzzle.rules.items->kind), grid.shape.side);
  return named;
}

static const unsigned boxes[][2] = {{2, 2}, {2, 3}, {4, 2}, {3, 3}, {3, 4}, {4, 4}};

static void rules_with_cells_agree_with_their_primitives(void **state) {
  (void)state;
  Random random = {61};
  for (size_t i = 0; i < COUNT_OF(boxes); i++) {
    Sample grids = random_sample(0, shape_of(boxes[i][0], boxes[i][1]), 60, 0);
    for (size_t j = 0; j < grids.count; j++)
      fill_randomly(&random, grid_at(grids.grids, j));
    for (RuleKind kind = RULE_JIGSAW; kind < RULE_KINDS; kind++) {
      unsigned outcomes[2] = {0, 0};
      for (int round = 0; round < 60; round++) {
        Rule rule = random_rule(&random, kind, grids.grids.shape);
        for (size_t j = 0; j < grids.count; j++)
          outcomes[assert_both_ways_agree((Puzzle){grids.grids, {&rule, 1}},
                                          grid_at(grids.grids, j))]++;
      }
      if (!outcomes[false] || !outcomes[true])
        fail_msg("%s was never seen both ways", rule_name(kind));
    }
    buffer_free(&grids.storage);
  }
  primitives_free(&primitives);
}

static unsigned count_broken(Grid grid) {
  unsigned broken = 0;
  for (size_t i = 0; i < primitives.count; i++)
    broken += !primitive_holds(&primitives.items[i], grid);
  return broken;
}

/* A random grid never obeys a rule on the whole grid, but these rules need no valid rows. So change
 * one cell at a time, seldom for the worse, and compare once no primitive is broken, or just one.
 */
static void wander(Random *random, Puzzle puzzle, unsigned *outcomes) {
  Grid grid = puzzle.grid;
  assert_int_not_equal(reduce_rules(&primitives, puzzle), REDUCED_NO_MEMORY);
  unsigned broken = count_broken(grid);
  for (unsigned step = 0; step < 100 * grid.shape.cells && outcomes[true] < 400; step++) {
    unsigned cell = random_below(random, grid.shape.cells);
    Digits old = grid_get(grid, cell);
    grid_set(grid, cell, digit_bit(random_below(random, grid.shape.side)));
    unsigned now_broken = count_broken(grid);
    if (now_broken <= 1)
      outcomes[assert_both_ways_agree(puzzle, grid)]++;
    if (now_broken > broken && random_below(random, 200))
      grid_set(grid, cell, old);
    else
      broken = now_broken;
  }
}

static void rules_on_the_whole_grid_agree_with_their_primitives(void **state) {
  (void)state;
  Random random = {62};
  for (RuleKind kind = RULE_DIAGONAL; kind < RULE_JIGSAW; kind++) {
    unsigned seen[2] = {0, 0};
    for (size_t i = 0; i < COUNT_OF(boxes) - 1; i++) {
      Sample sample = sample_of(shape_of(boxes[i][0], boxes[i][1]), "");
      Rule rules[3] = {random_rule(&random, kind, sample.grids.shape)};
      unsigned outcomes[2] = {0, 0};
      rules[1] = random_rule(&random, RULE_DIFFERENCE, sample.grids.shape);
      rules[1].value = kind == RULE_NONCONSECUTIVE ? 2 : 1;
      rules[2] = random_rule(&random, RULE_XV, sample.grids.shape);
      rules[2].value = 5;
      random_solution(&random, sample.grids);
      wander(&random, (Puzzle){sample.grids, {rules, 3}}, outcomes);
      seen[false] += outcomes[false];
      seen[true] += outcomes[true];
      buffer_free(&sample.storage);
    }
    if (seen[false] < 100 || seen[true] < 100)
      fail_msg("%s held %u times, and failed %u", rule_name(kind), seen[true], seen[false]);
  }
  primitives_free(&primitives);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(rules_with_cells_agree_with_their_primitives),
      cmocka_unit_test(rules_on_the_whole_grid_agree_with_their_primitives)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
