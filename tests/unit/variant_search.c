/* The variant search, against brute force and a filter over the solutions of the classic puzzle. */
#include "backtrack/variant/variant_search.h"
#include "backtrack/general/general.h"
#include "puzzle/rule_check.h"
#include "puzzle/rules/rules.h"
#include "random_rules.h"
#include "support.h"

enum { MOST_SOLUTIONS = 1500 };

static Engine *engine, *classic_engine;

static uint64_t count_by_search(Puzzle puzzle) {
  Outcome outcome = {0};
  engine->solve(engine, &(Task){.limit = UNLIMITED, .budget.steps = UNLIMITED},
                (Batch){1, puzzle, &outcome, puzzle.grid});
  assert_int_equal(outcome.stop, STOP_NONE);
  return outcome.found;
}

/* Keeps so many of the grid's digits that the classic puzzle has few enough solutions to list. */
static Solved open_up(Random *random, Sample sample) {
  Shape shape = sample.grids.shape;
  unsigned order[MAX_RULE_CELLS], blanks = shape.side == 4 ? 16 : 22 + 7 * (shape.side - 4);
  random_order(random, order, shape.cells);
  for (unsigned i = 0; i < blanks && i < shape.cells * (shape.side == 4 ? 4 : 3) / 4; i++)
    grid_set(sample.grids, order[i], all_digits(shape));
  return solve_sample(classic_engine,
                      (Task){MOST_SOLUTIONS, MOST_SOLUTIONS, true, {.steps = UNLIMITED}}, sample);
}

/* Returns whether the rules turned some solutions down, and left some. */
static bool assert_same_count(Solved classic, Rules rules) {
  Puzzle puzzle = {classic.batch.puzzles.grid, rules};
  uint64_t expected = 0, all = classic.batch.outcomes->found;
  if (all == MOST_SOLUTIONS)
    return false;
  for (size_t i = 0; i < all; i++)
    expected += is_solution(puzzle, grid_at(classic.batch.solutions, i));
  if (count_by_search(puzzle) != expected)
    fail_msg("%s on side %u", rule_name(rules.items->kind), puzzle.grid.shape.side);
  return expected && expected < all;
}

static void every_rule_leaves_exactly_its_solutions(void **state) {
  (void)state;
  static const unsigned boxes[][2] = {{2, 2}, {2, 2}, {2, 3}, {2, 3},
                                      {2, 3}, {3, 3}, {3, 3}, {3, 4}};
  Random random = {71};
  unsigned telling = 0;
  for (RuleKind kind = RULE_DIAGONAL; kind < RULE_KINDS; kind++)
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
      Sample sample = sample_of(shape_of(boxes[i][0], boxes[i][1]), "");
      Rule rules[9];
      size_t count = 0;
      if (kind < RULE_JIGSAW)
        random_solution(&random, sample.grids);
      else
        count = random_true_rules(&random, kind, sample.grids, rules, 1 + i);
      Solved classic = open_up(&random, sample);
      telling += count && assert_same_count(classic, (Rules){rules, count});
      rules[count++] = random_rule(&random, kind, sample.grids.shape);
      telling += assert_same_count(classic, (Rules){rules, count});
      free_solved(&classic);
      buffer_free(&sample.storage);
    }
  assert_true(telling > 4 * RULE_KINDS);
}

/* Opens some cells of a full grid, and takes a few wrong digits from them again, as pencil marks
 * do. Returns the number of solutions. */
static uint64_t assert_exact(Random *random, Puzzle puzzle, unsigned percent_open) {
  Shape shape = puzzle.grid.shape;
  for (unsigned cell = 0; cell < shape.cells; cell++) {
    Digits others = all_digits(shape) & ~digit_bit(random_below(random, 2 * shape.side));
    if (random_below(random, 100) < percent_open)
      grid_set(puzzle.grid, cell, grid_get(puzzle.grid, cell) | others);
  }
  uint64_t expected = count_by_brute_force(puzzle);
  assert_int_equal(count_by_search(puzzle), expected);
  return expected;
}

typedef struct {
  unsigned height, width, percent_open;
} Size;

static const Size sizes[] = {{2, 2, 100}, {2, 3, 70}, {3, 3, 50}, {4, 4, 25}};

/* Every seventh has a cage that is off by one. */
static void killers_have_exactly_their_solutions(void **state) {
  (void)state;
  static Rule rules[MAX_RULE_CELLS];
  Random random = {72};
  unsigned solvable = 0;
  for (unsigned round = 0; round < 200; round++) {
    uint16_t cells[MAX_RULE_CELLS];
    Size size = sizes[round % COUNT_OF(sizes)];
    Grid grid = {shape_of(size.height, size.width), cells};
    random_solution(&random, grid);
    size_t count = cut_into_cages(&random, grid, rules) - round % 3;
    rules[0].value += round % 7 == 0;
    solvable += assert_exact(&random, (Puzzle){grid, {rules, count}}, size.percent_open) > 0;
  }
  assert_in_range(solvable, 170, 190);
}

/* A sum that is true of the grid, with coefficients from -largest to largest. */
static Rule random_sum(Random *random, Grid grid, unsigned size, unsigned largest) {
  Rule sum = {.kind = RULE_SUM, .size = (uint16_t)size};
  for (unsigned i = 0; i < size; i++) {
    sum.cells[i] = (uint8_t)random_below(random, grid.shape.cells);
    sum.numbers[i] = (int8_t)((int)random_below(random, 2 * largest + 1) - (int)largest);
    sum.value += sum.numbers[i] * ((int)lowest_digit(grid_get(grid, sum.cells[i])) + 1);
  }
  return sum;
}

/* The longest add up to more than 16 bits hold. */
static void sums_of_any_size_have_exactly_their_solutions(void **state) {
  (void)state;
  static const unsigned lengths[] = {1, 2, 3, 5, 12, 256}, coefficients[] = {1, 2, 7, 100};
  Random random = {73};
  for (unsigned round = 0; round < 400; round++) {
    uint16_t cells[MAX_RULE_CELLS];
    Size size = sizes[round % COUNT_OF(sizes)];
    Grid grid = {shape_of(size.height, size.width), cells};
    random_solution(&random, grid);
    Rule rules[3];
    for (size_t i = 0; i < COUNT_OF(rules); i++)
      rules[i] = random_sum(&random, grid, lengths[random_below(&random, COUNT_OF(lengths))],
                            coefficients[random_below(&random, COUNT_OF(coefficients))]);
    Puzzle puzzle = {grid, {rules, 1 + round % COUNT_OF(rules)}};
    assert_true(assert_exact(&random, puzzle, size.percent_open) > 0);
  }
}

/* The rows, but for some trades of cells that hold the same digit. */
static void cut_into_regions(Random *random, Grid grid, Rule *regions) {
  unsigned side = grid.shape.side;
  for (unsigned row = 0; row < side; row++) {
    regions[row] = (Rule){.kind = RULE_JIGSAW, .size = (uint16_t)side};
    for (unsigned cell = row * side; cell < (row + 1) * side; cell++)
      regions[row].cells[lowest_digit(grid_get(grid, cell))] = (uint8_t)cell;
  }
  for (unsigned trade = 0; trade < side; trade++) {
    unsigned upper = random_below(random, side - 1), digit = random_below(random, side);
    uint8_t cell = regions[upper].cells[digit];
    regions[upper].cells[digit] = regions[upper + 1].cells[digit];
    regions[upper + 1].cells[digit] = cell;
  }
}

static void jigsaws_have_exactly_their_solutions(void **state) {
  (void)state;
  Random random = {74};
  for (unsigned round = 0; round < 80; round++) {
    uint16_t cells[MAX_RULE_CELLS];
    Size size = sizes[round % COUNT_OF(sizes)];
    Grid grid = {shape_of(size.height, size.width), cells};
    random_solution(&random, grid);
    Rule rules[1 + MAX_VARIANT_SIDE] = {{.kind = RULE_NO_BOXES}};
    cut_into_regions(&random, grid, rules + 1);
    Puzzle puzzle = {grid, {rules, 1 + grid.shape.side - round % 3}};
    assert_true(assert_exact(&random, puzzle, size.percent_open * 3 / 4) > 0);
  }
}

/* With a low limit, the search relabels one solution to make the others. */
static void blank_jigsaws_give_different_solutions_or_none(void **state) {
  (void)state;
  Random random = {75};
  unsigned solvable = 0;
  for (unsigned round = 0; round < 60; round++) {
    uint16_t cells[16], found[5 * 16];
    Grid grid = {shape_of(2, 2), cells}, solutions = {grid.shape, found};
    Rule rules[5] = {{.kind = RULE_NO_BOXES}};
    unsigned order[16];
    random_order(&random, order, 16);
    for (unsigned i = 0; i < 16; i++) {
      Rule *region = &rules[1 + i / 4];
      region->kind = RULE_JIGSAW;
      region->cells[region->size++] = (uint16_t)order[i];
      grid_set(grid, i, all_digits(grid.shape));
    }
    Puzzle puzzle = {grid, {rules, 2 + round % 4}};
    Task task = {.limit = 1 + round % 5, .keep = 1 + round % 5, .budget.steps = UNLIMITED};
    Outcome outcome = {0};
    engine->solve(engine, &task, (Batch){1, puzzle, &outcome, solutions});
    assert_int_equal(outcome.found, count_by_brute_force(puzzle) ? task.limit : 0);
    for (size_t i = 0; i < outcome.found; i++) {
      assert_true(is_solution(puzzle, grid_at(solutions, i)));
      for (size_t j = 0; j < i; j++)
        assert_false(grid_equal(grid_at(solutions, i), grid_at(solutions, j)));
    }
    solvable += outcome.found > 0;
  }
  assert_in_range(solvable, 15, 55);
}

/* Each digit that is chosen gets as many circles as it says, so most houses have several. */
static void many_circles_have_exactly_their_solutions(void **state) {
  (void)state;
  Random random = {76};
  for (unsigned round = 0; round < 60; round++) {
    uint16_t cells[MAX_RULE_CELLS];
    Size size = sizes[round % COUNT_OF(sizes)];
    Grid grid = {shape_of(size.height, size.width), cells};
    random_solution(&random, grid);
    unsigned order[MAX_RULE_CELLS], wanted[MAX_VARIANT_SIDE];
    random_order(&random, order, grid.shape.cells);
    for (unsigned digit = 0; digit < grid.shape.side; digit++)
      wanted[digit] = digit == 2 || random_below(&random, 3) ? digit + 1 : 0;
    Rule circles = {.kind = RULE_COUNTING_CIRCLES};
    for (unsigned i = 0; i < grid.shape.cells; i++) {
      unsigned digit = lowest_digit(grid_get(grid, order[i]));
      if (wanted[digit]) {
        wanted[digit]--;
        circles.cells[circles.size++] = (uint16_t)order[i];
      }
    }
    assert_true(assert_exact(&random, (Puzzle){grid, {&circles, 1}}, size.percent_open * 3 / 4));
  }
}

/* A symmetric table on all pairs of different digits is also reduced to the sets that it leaves. */
static void tables_on_all_pairs_have_exactly_their_solutions(void **state) {
  (void)state;
  Random random = {77};
  unsigned solvable = 0;
  for (unsigned round = 0; round < 90; round++) {
    uint16_t cells[MAX_RULE_CELLS];
    Size size = sizes[round % 3];
    Grid grid = {shape_of(size.height, size.width), cells};
    random_solution(&random, grid);
    Rule line = {RULE_PAIRS, (uint16_t)(3 + round % 2), 1, .cells = {1, 2, 3, grid.shape.columns}};
    for (unsigned a = 0; a < grid.shape.side; a++)
      for (unsigned b = 0; b < a; b++)
        line.numbers[MAX_VARIANT_SIDE * a + b] = line.numbers[MAX_VARIANT_SIDE * b + a] =
            (int8_t)(random_below(&random, 4) != 0);
    solvable += assert_exact(&random, (Puzzle){grid, {&line, 1}}, size.percent_open) > 0;
  }
  assert_in_range(solvable, 30, 80);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_rule_leaves_exactly_its_solutions),
      cmocka_unit_test(killers_have_exactly_their_solutions),
      cmocka_unit_test(sums_of_any_size_have_exactly_their_solutions),
      cmocka_unit_test(jigsaws_have_exactly_their_solutions),
      cmocka_unit_test(blank_jigsaws_give_different_solutions_or_none),
      cmocka_unit_test(many_circles_have_exactly_their_solutions),
      cmocka_unit_test(tables_on_all_pairs_have_exactly_their_solutions),
  };
  engine = variant_search_open(NULL);
  classic_engine = general_open(NULL);
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  engine_close(engine);
  engine_close(classic_engine);
  return failures;
}
