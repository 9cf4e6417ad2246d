#include "human/human.h"
#include "generate/generate.h"
#include "support.h"

#include <limits.h>

static const Budget no_limit = {.steps = UNLIMITED};
static Human *human;
static Buffer techniques_seen;

static void print_digit(Buffer *text, const void *context, unsigned digit) {
  (void)context;
  buffer_number(text, digit + 1);
}

static void assert_true_to(Grid solution, const Step *step) {
  bool progress = false;
  for (unsigned cell = 0; cell < solution.shape.cells; cell++) {
    Digits candidates = human_candidates(human, cell), right = grid_get(solution, cell);
    assert_true(!step->places[cell] || step->places[cell] == right);
    assert_false(step->removes[cell] & (right | ~candidates));
    progress |= step->places[cell] || step->removes[cell];
  }
  assert_true(progress);
}

static bool has_naked_single(Shape shape) {
  for (unsigned cell = 0; cell < shape.cells; cell++)
    if (!human_has_filled(human, cell) && one_digit(human_candidates(human, cell)))
      return true;
  return false;
}

/* Returns the rating of the hardest step. */
static int walk_to(Grid solution, Grid puzzle) {
  static Step step;
  Buffer text = {0};
  int hardest = 0;
  human_start(human, puzzle, solution);
  for (; !human_is_done(human); human_take_step(human, &step)) {
    buffer_clear(&text);
    assert_int_equal(human_find_step(human, &no_limit, &step, &text, print_digit, NULL), STOP_NONE);
    assert_true_to(solution, &step);
    if (has_naked_single(puzzle.shape))
      assert_true(step.rating.rating <= 15 || !strcmp(step.rating.technique, "naked single"));
    assert_true(text.size && text.data[text.size - 1] == '.');
    hardest = step.rating.rating > hardest ? step.rating.rating : hardest;
    if (!strstr(buffer_string(&techniques_seen), step.rating.technique))
      buffer_printf(&techniques_seen, "%s,", step.rating.technique);
  }
  buffer_free(&text);
  return hardest;
}

static void assert_steps_and_rating(Grid puzzle, Grid solution) {
  Rating rating, capped;
  int hardest = walk_to(solution, puzzle);
  assert_int_equal(rate_puzzle(human, puzzle, INT_MAX, &no_limit, &rating), STOP_NONE);
  if (hardest == 23) /* a rating takes a direct technique where a hint takes a naked single */
    assert_in_range(rating.rating, 17, 23);
  else /* among the hard steps, the order can make a small difference */
    assert_in_range(rating.rating, hardest <= 44 ? hardest : 45, hardest <= 44 ? hardest : 110);
  assert_int_equal(rate_puzzle(human, puzzle, 24, &no_limit, &capped), STOP_NONE);
  assert_int_equal(capped.at_least, rating.rating > 24);
  assert_int_equal(capped.rating, capped.at_least ? 25 : rating.rating);
}

static void try_minimal_puzzles(Shape shape, size_t count) {
  static Generator generator;
  Setup setup = default_setup();
  Comparer comparer;
  Sample puzzles = random_sample(0, shape, count, 0), solutions = random_sample(0, shape, count, 0);
  assert_true(comparer_open(&comparer, &setup));
  assert_int_equal(generate(&generator, &comparer, &(Recipe){.seed = 81, .minimal = true}, 1, count,
                            puzzles_of(puzzles), solutions.grids),
                   STOP_NONE);
  for (size_t i = 0; i < count; i++)
    assert_steps_and_rating(grid_at(puzzles.grids, i), grid_at(solutions.grids, i));
  comparer_close(&comparer);
  generator_free(&generator);
  buffer_free(&puzzles.storage);
  buffer_free(&solutions.storage);
}

static void every_step_is_true(void **state) {
  (void)state;
  static const char *const common[] = {"last cell",    "direct pointing", "direct hidden triple",
                                       "claiming",     "naked triple",    "X-wing",
                                       "swordfish",    "XYZ-wing",        "unique rectangle",
                                       "grave",        "one-digit chain", "one-digit dynamic",
                                       "forcing chain"};
  human = human_open();
  try_minimal_puzzles(SHAPE_9X9, 400);
  try_minimal_puzzles(shape_of(2, 3), 100);
  try_minimal_puzzles(shape_of(4, 2), 50);
  try_minimal_puzzles(shape_of(3, 4), 4);
  for (size_t i = 0; i < COUNT_OF(common); i++)
    if (!strstr(buffer_string(&techniques_seen), common[i]))
      fail_msg("no step was a %s", common[i]);
  human_close(human);
  buffer_free(&techniques_seen);
}

static void levels_change_where_the_puzzle_bank_has_them(void **state) {
  (void)state;
  static const int first_of[] = {[LEVEL_MEDIUM] = 15, [LEVEL_HARD] = 25, [LEVEL_DIABOLICAL] = 50};
  for (Level level = LEVEL_MEDIUM; level < LEVELS; level++) {
    assert_int_equal(level_of(first_of[level]), level);
    assert_int_equal(level_of(first_of[level] - 1), level - 1);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_step_is_true),
      cmocka_unit_test(levels_change_where_the_puzzle_bank_has_them)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
