/* Every claim of an explanation, checked by solving with another engine. */
#include "diagnose/explain.h"
#include "backtrack/general/general.h"
#include "generate/generate.h"
#include "support.h"

static Comparer comparer;
static Generator generator;
static Oracle oracle;
static Engine *referee;

static int set_up(void **state) {
  (void)state;
  Setup setup = default_setup();
  referee = general_open(NULL);
  return !comparer_open(&comparer, &setup);
}

static int tear_down(void **state) {
  (void)state;
  comparer_close(&comparer);
  generator_free(&generator);
  oracle_free(&oracle);
  engine_close(referee);
  return 0;
}

static uint64_t solutions_of(Grid puzzle) {
  Outcome outcome = {0};
  referee->solve(referee, &(Task){.limit = 2, .budget.steps = UNLIMITED},
                 (Batch){1, classic_puzzle(puzzle), &outcome, puzzle});
  return outcome.found;
}

static uint64_t solutions_with(Grid puzzle, unsigned cell, Digits digits) {
  Digits old = grid_get(puzzle, cell);
  grid_set(puzzle, cell, digits);
  uint64_t found = solutions_of(puzzle);
  grid_set(puzzle, cell, old);
  return found;
}

static void check_givens(Grid puzzle, const Explanation *explanation, Verdict verdict) {
  Digits all = all_digits(puzzle.shape);
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++) {
    bool given = one_digit(grid_get(puzzle, cell));
    uint64_t without = given ? solutions_with(puzzle, cell, all) : 0;
    unsigned findings = explanation->findings[cell];
    assert_int_equal(!!(findings & CELL_SUSPECT), verdict == VERDICT_NONE && without);
    assert_int_equal(!!(findings & CELL_TYPO), verdict == VERDICT_NONE && without == 1);
    assert_int_equal(!!(findings & CELL_REDUNDANT), verdict == VERDICT_UNIQUE && without == 1);
    for (Digits digit = 1; verdict != VERDICT_UNIQUE && digit < all; digit <<= 1)
      assert_int_equal(!!(explanation->fixes[cell] & digit),
                       without && solutions_with(puzzle, cell, digit) == 1);
  }
}

static void check_conflict(Grid puzzle, const Explanation *explanation) {
  Digits all = all_digits(puzzle.shape);
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++)
    if (!(explanation->findings[cell] & CELL_CONFLICT))
      grid_set(puzzle, cell, all);
  assert_int_equal(solutions_of(puzzle), 0);
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++)
    assert_true(grid_get(puzzle, cell) == all || solutions_with(puzzle, cell, all));
}

static void check_ambiguity(Grid puzzle, const Explanation *explanation, Grid solution) {
  Digits all = all_digits(puzzle.shape);
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++)
    for (Digits digit = 1; explanation->findings[cell] & CELL_OPEN && digit < all; digit <<= 1)
      assert_int_equal(!!(explanation->candidates[cell] & digit),
                       (grid_get(puzzle, cell) & digit) && solutions_with(puzzle, cell, digit));
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++)
    assert_int_equal(
        !!(explanation->findings[cell] & CELL_OPEN),
        !!solutions_with(puzzle, cell, grid_get(puzzle, cell) & ~grid_get(solution, cell)));
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++)
    if (explanation->findings[cell] & CELL_TO_ADD)
      grid_set(puzzle, cell, grid_get(solution, cell));
  assert_int_equal(solutions_of(puzzle), 1);
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++)
    assert_true(!(explanation->findings[cell] & CELL_TO_ADD) ||
                solutions_with(puzzle, cell, all) == 2);
}

/* Spoils the puzzle. */
static Verdict check_explanation(Grid puzzle, Explanation *explanation) {
  assert_true(
      comparer_run(&comparer, (Goal){ASK_VERDICT, PICK_USUAL, 0}, classic_puzzle(puzzle), 1));
  Result result;
  comparer_result(&comparer, 0, classic_puzzle(puzzle), &result);
  oracle_start(&oracle, &comparer, classic_puzzle(puzzle));
  explain(&oracle, classic_puzzle(puzzle), &result, 100, explanation);
  assert_int_equal(oracle.stop, STOP_NONE);
  check_givens(puzzle, explanation, result.verdict);
  if (result.verdict == VERDICT_NONE)
    check_conflict(puzzle, explanation);
  if (result.verdict == VERDICT_MULTIPLE)
    check_ambiguity(puzzle, explanation, result.solution);
  return result.verdict;
}

static Sample generated(Recipe recipe, Shape shape, size_t count) {
  Sample puzzles = random_sample(0, shape, count, 0), solutions = random_sample(0, shape, count, 0);
  assert_int_equal(
      generate(&generator, &comparer, &recipe, 1, count, puzzles_of(puzzles), solutions.grids),
      STOP_NONE);
  buffer_free(&solutions.storage);
  return puzzles;
}

static void find_typos(Shape shape, size_t count) {
  static Explanation explanation;
  Random random = {41};
  Sample sample = generated((Recipe){.seed = 42, .minimal = true}, shape, count);
  unsigned seen = 0;
  for (size_t i = 0; i < count; i++) {
    Grid puzzle = grid_at(sample.grids, i);
    unsigned cell = random_below(&random, shape.cells);
    while (!one_digit(grid_get(puzzle, cell)))
      cell = random_below(&random, shape.cells);
    Digits right = grid_get(puzzle, cell);
    grid_set(
        puzzle, cell,
        digit_bit((lowest_digit(right) + 1 + random_below(&random, shape.side - 1)) % shape.side));
    Verdict verdict = check_explanation(puzzle, &explanation);
    assert_true(verdict != VERDICT_NONE || explanation.findings[cell] & CELL_SUSPECT);
    assert_true(verdict == VERDICT_UNIQUE || explanation.fixes[cell] & right);
    seen |= 1U << verdict;
  }
  assert_true(seen & 1U << VERDICT_NONE && seen & 1U << VERDICT_MULTIPLE);
  buffer_free(&sample.storage);
}

static void a_typo_is_among_the_suspects(void **state) {
  (void)state;
  find_typos(SHAPE_9X9, 20);
  find_typos(shape_of(2, 3), 60);
}

static void random_holes_are_explained(void **state) {
  (void)state;
  static Explanation explanation;
  Sample sample = generated((Recipe){.seed = 43, .keep = 0.48}, SHAPE_9X9, 20);
  unsigned seen = 0;
  for (size_t i = 0; i < sample.count; i++)
    seen |= 1U << check_explanation(grid_at(sample.grids, i), &explanation);
  assert_int_equal(seen, 1U << VERDICT_UNIQUE | 1U << VERDICT_MULTIPLE);
  buffer_free(&sample.storage);
}

static void assert_minimal(Grid puzzle, bool symmetric) {
  Shape shape = puzzle.shape;
  assert_int_equal(solutions_of(puzzle), 1);
  for (unsigned cell = 0; cell < shape.cells; cell++) {
    unsigned opposite = symmetric ? shape.cells - 1 - cell : cell;
    Digits digit = grid_get(puzzle, cell);
    assert_int_equal(one_digit(digit), one_digit(grid_get(puzzle, opposite)));
    if (!one_digit(digit))
      continue;
    grid_set(puzzle, cell, all_digits(shape));
    assert_int_equal(solutions_with(puzzle, opposite, all_digits(shape)), 2);
    grid_set(puzzle, cell, digit);
  }
}

static void generated_puzzles_are_minimal(void **state) {
  (void)state;
  for (unsigned height = 2; height <= 6; height++)
    for (unsigned width = 2; height * width <= 12; width++)
      for (int symmetric = 0; symmetric < 2; symmetric++) {
        Sample sample = generated((Recipe){.seed = 44, .symmetric = symmetric, .minimal = true},
                                  shape_of(height, width), height * width <= 9 ? 3 : 1);
        for (size_t i = 0; i < sample.count; i++)
          assert_minimal(grid_at(sample.grids, i), symmetric);
        buffer_free(&sample.storage);
      }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_typo_is_among_the_suspects),
      cmocka_unit_test(random_holes_are_explained),
      cmocka_unit_test(generated_puzzles_are_minimal),
  };
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
