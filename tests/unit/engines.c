#include "backtrack/backtrack.h"
#include "backtrack/general/general.h"
#include "backtrack/naive.h"
#include "puzzle/rule_check.h"
#include "puzzle/symmetry.h"
#include "support.h"

#ifdef WITHOUT_SAT /* a cross build has no PicoSAT */
enum { NAIVE, GENERAL, FIRST_KERNEL };
#else
enum { NAIVE, GENERAL, SAT, FIRST_KERNEL };
#endif

static Engine *engines[FIRST_KERNEL + 4];

static int open_engines(void **state) {
  (void)state;

  engines[NAIVE] = naive_open();
  engines[GENERAL] = general_open(NULL);
#ifndef WITHOUT_SAT
  Setup setup = default_setup();
  engines[SAT] = engine_open(ENGINE_SAT, &setup);
#endif
  for (size_t i = 0; usable_kernels()[i].name; i++)
    engines[FIRST_KERNEL + i] = backtrack_open(&usable_kernels()[i], NULL);
  return 0;
}

static int close_engines(void **state) {
  (void)state;
  for (Engine **engine = engines; *engine; engine++)
    engine_close(*engine);
  return 0;
}

static void assert_same_counts(Batch expected, Batch actual) {
  for (size_t i = 0; i < expected.count; i++) {
    assert_int_equal(actual.outcomes[i].stop, STOP_NONE);
    assert_int_equal(actual.outcomes[i].found, expected.outcomes[i].found);
    if (actual.outcomes[i].found)
      assert_true(is_solution(puzzle_at(actual.puzzles, i), grid_at(actual.solutions, i)));
  }
}

/* Returns a bit for each of 0, 1 and more solutions that occurred. */
static unsigned assert_agreement(Sample sample, size_t reference) {
  Buffer as_given = {0}; /* the second engine must get the puzzles that the first got */
  buffer_append(&as_given, sample.storage.data, sample.storage.size);
  Solved expected = solve_sample(engines[reference], plain_task(20), sample);
  unsigned seen = 0;
  for (size_t i = 0; i < sample.count; i++)
    seen |= 1U << (expected.batch.outcomes[i].found > 1 ? 2 : expected.batch.outcomes[i].found);
  for (Engine **engine = engines + reference + 1; *engine; engine++) {
    Solved actual = solve_sample(*engine, plain_task(20), sample);
    assert_same_counts(expected.batch, actual.batch);
    assert_memory_equal(sample.storage.data, as_given.data, as_given.size);
    free_solved(&actual);
  }
  free_solved(&expected);
  buffer_free(&as_given);
  buffer_free(&sample.storage);
  return seen;
}

static void all_agree_on_9x9(void **state) {
  (void)state;
  assert_int_equal(assert_agreement(random_sample(1, SHAPE_9X9, 600, 45), NAIVE), 7);
  assert_int_equal(assert_agreement(random_sample(2, SHAPE_9X9, 600, 33), GENERAL), 7);
}

static void all_agree_on_every_shape(void **state) {
  (void)state;
  for (unsigned height = 2; height <= 8; height++)
    for (unsigned width = 2; height * width <= 16; width++) {
      Shape shape = shape_of(height, width);
      unsigned keep = shape.side <= 9 ? 48 : 62;
      Sample sample = random_sample(height * 100 + width, shape, 45, keep);
      assert_int_equal(assert_agreement(sample, shape.side <= 10 ? NAIVE : GENERAL), 7);
    }
  assert_agreement(random_sample(3, shape_of(5, 5), 6, 80), GENERAL);
  assert_agreement(random_sample(4, shape_of(7, 7), 3, 90), GENERAL);
}

static void counts_survive_symmetries(void **state) {
  (void)state;
  Shape shapes[] = {SHAPE_9X9, shape_of(2, 3), shape_of(4, 2)};
  for (size_t s = 0; s < COUNT_OF(shapes); s++) {
    Random random = {5};
    Sample sample = random_sample(6, shapes[s], 100, 45),
           moved = random_sample(7, shapes[s], 100, 0);
    for (size_t i = 0; i < sample.count; i++)
      apply_random_symmetry(&random, grid_at(moved.grids, i), grid_at(sample.grids, i));
    for (Engine **engine = engines; *engine; engine++) {
      Solved before = solve_sample(*engine, plain_task(50), sample);
      Solved after = solve_sample(*engine, plain_task(50), moved);
      assert_same_counts(before.batch, after.batch);
      free_solved(&before);
      free_solved(&after);
    }
    buffer_free(&sample.storage);
    buffer_free(&moved.storage);
  }
}

static Outcome outcome_on(Engine *engine, Task task, Shape shape, const char *text) {
  Sample sample = sample_of(shape, text);
  Solved solved = solve_sample(engine, task, sample);
  Outcome outcome = *solved.batch.outcomes;
  free_solved(&solved);
  buffer_free(&sample.storage);
  return outcome;
}

static void known_counts_hold(void **state) {
  (void)state;
  for (Engine **engine = engines; *engine; engine++) {
    assert_int_equal(outcome_on(*engine, plain_task(UNLIMITED), shape_of(2, 2), "").found, 288);
    assert_int_equal(outcome_on(*engine, plain_task(2), SHAPE_9X9, hard_puzzle).found, 1);
    assert_int_equal(outcome_on(*engine, plain_task(2), SHAPE_9X9, "11").found, 0);
    assert_int_equal(outcome_on(*engine, plain_task(300), SHAPE_9X9, "").found, 300);
  }
  assert_int_equal(
      outcome_on(engines[FIRST_KERNEL], plain_task(UNLIMITED), shape_of(2, 3), "123456").found,
      39168);
}

/* The lanes count mirrored boards without visiting each solution, and the general search does not.
 */
static void counting_takes_fewer_guesses_than_solutions(void **state) {
  (void)state;
  char puzzle[82];
  snprintf(puzzle, sizeof puzzle, "%.69s", unique_puzzle);
  Task task = plain_task(UNLIMITED);
  uint64_t solutions = outcome_on(engines[GENERAL], task, SHAPE_9X9, puzzle).found;
  for (Engine **engine = engines + FIRST_KERNEL; *engine; engine++) {
    Outcome outcome = outcome_on(*engine, task, SHAPE_9X9, puzzle);
    assert_int_equal(outcome.found, solutions);
    assert_in_range(outcome.effort.free_steps, 1, solutions * 9 / 10);
  }
}

static void a_cell_without_candidates_has_no_solution(void **state) {
  (void)state;
  Sample sample = sample_of(SHAPE_9X9, unique_puzzle);
  grid_set(sample.grids, 40, 0);
  assert_int_equal(assert_agreement(sample, NAIVE), 1);
}

static void every_engine_stops_when_told(void **state) {
  (void)state;
  atomic_bool cancel = true;
  Task counted = plain_task(UNLIMITED), timed = counted, cancelled = counted;
  counted.budget.steps = 100;
  counted.repeatable = true;
  timed.budget.seconds = 0.01;
  cancelled.budget.cancel = &cancel;
  for (Engine **engine = engines; *engine; engine++) {
    Outcome outcome = outcome_on(*engine, counted, SHAPE_9X9, "");
    assert_int_equal(outcome.stop, STOP_BUDGET);
    assert_int_equal(outcome.effort.steps, 100);
    assert_true(engine < engines + FIRST_KERNEL ||
                outcome.found > 0); /* the count so far is kept */
    assert_int_equal(outcome_on(*engine, timed, SHAPE_9X9, "").stop, STOP_TIMEOUT);
    assert_int_equal(outcome_on(*engine, cancelled, SHAPE_9X9, "").stop, STOP_CANCELLED);
  }
}

static void repeatable_searches_ignore_neighbours_and_kernel(void **state) {
  (void)state;
  Sample sample = random_sample(8, SHAPE_9X9, 200, 33);
  Task task = {5, 1, true, {.steps = 12}};
  Solved together = solve_sample(engines[FIRST_KERNEL], task, sample);
  size_t stopped = 0;
  for (Engine **engine = engines + FIRST_KERNEL; *engine; engine++)
    for (size_t i = 0; i < sample.count; i++) {
      Solved alone = solve_sample(*engine, task, (Sample){.grids = grid_at(sample.grids, i), 1});
      Outcome expected = together.batch.outcomes[i], actual = *alone.batch.outcomes;
      assert_int_equal(actual.stop, expected.stop);
      assert_int_equal(actual.found, expected.found);
      assert_int_equal(actual.effort.steps, expected.effort.steps);
      assert_true(!actual.found ||
                  grid_equal(alone.batch.solutions, grid_at(together.batch.solutions, i)));
      stopped += actual.stop == STOP_BUDGET;
      free_solved(&alone);
    }
  assert_true(stopped > 0);
  free_solved(&together);
  buffer_free(&sample.storage);
}

/* A puzzle that comes alone starts on another board, and moves to the lanes if it takes long. */
static void a_puzzle_alone_has_the_solutions_that_it_has_in_a_batch(void **state) {
  (void)state;
  Sample sample = random_sample(10, SHAPE_9X9, 400, 40);
  Task task = {.limit = 40, .keep = 40, .budget.steps = UNLIMITED};
  Solved expected = solve_sample(engines[GENERAL], task, sample);
  size_t long_and_complete = 0;
  for (Engine **engine = engines + FIRST_KERNEL; *engine; engine++)
    for (size_t i = 0; i < sample.count; i++) {
      Solved alone = solve_sample(*engine, task, (Sample){.grids = grid_at(sample.grids, i), 1});
      Batch one = alone.batch;
      assert_same_counts(batch_slice(expected.batch, &task, i, 1), one);
      for (size_t j = 0; j < one.outcomes->found; j++) {
        assert_true(is_solution(one.puzzles, grid_at(one.solutions, j)));
        for (size_t k = 0; k < j; k++)
          assert_false(grid_equal(grid_at(one.solutions, j), grid_at(one.solutions, k)));
      }
      long_and_complete += one.outcomes->found > 15 && one.outcomes->found < task.limit;
      free_solved(&alone);
    }
  assert_true(long_and_complete > 5);
  free_solved(&expected);
  buffer_free(&sample.storage);
}

/* Three digits that must share two cells of the bottom box: singles never see it. */
static void a_hopeless_search_is_handed_over(void **state) {
  (void)state;
  const char *puzzle =
      ".................198......2........3.....4.....4......123............4........5..";

  for (Engine **engine = engines + FIRST_KERNEL; *engine; engine++) {
    Outcome outcome = outcome_on(*engine, plain_task(2), SHAPE_9X9, puzzle);
    assert_int_equal(outcome.stop, STOP_NONE);
    assert_int_equal(outcome.found, 0);
    assert_in_range(outcome.effort.free_steps, 1, 10000);
    assert_in_range(outcome.effort.steps, 0, 1000);
  }
}

static void a_long_count_is_exact(void **state) {
  (void)state;
  char puzzle[82];
  snprintf(puzzle, sizeof puzzle, "%.67s", unique_puzzle);
  Sample sample = sample_of(SHAPE_9X9, puzzle);
  Solved expected = solve_sample(engines[GENERAL], plain_task(UNLIMITED), sample);
  for (Engine **engine = engines + FIRST_KERNEL; *engine; engine++) {
    Solved actual = solve_sample(*engine, plain_task(UNLIMITED), sample);
    assert_same_counts(expected.batch, actual.batch);
    assert_true(actual.batch.outcomes->effort.ticks > 0);
    free_solved(&actual);
  }
  free_solved(&expected);
  buffer_free(&sample.storage);
}

static void a_long_search_keeps_to_its_steps(void **state) {
  (void)state;
  Task task = {UNLIMITED, 1, true, {.steps = 30001}};
  for (Engine **engine = engines + FIRST_KERNEL; *engine; engine++) {
    Outcome outcome = outcome_on(*engine, task, SHAPE_9X9, "");
    assert_int_equal(outcome.stop, STOP_BUDGET);
    assert_int_equal(outcome.effort.steps, 30001);
    assert_true(outcome.found > 10000);
  }
}

static void pauses_ignore_neighbours(void **state) {
  (void)state;
  Sample sample = random_sample(9, SHAPE_9X9, 60, 30);
  Task task = {3000, 1, false, {.steps = UNLIMITED, .ticks = 1}};
  Solved together = solve_sample(engines[FIRST_KERNEL], task, sample);
  size_t paused = 0;
  for (Engine **engine = engines + FIRST_KERNEL; *engine; engine++)
    for (size_t i = 0; i < sample.count; i++) {
      Solved alone = solve_sample(*engine, task, (Sample){.grids = grid_at(sample.grids, i), 1});
      assert_int_equal(alone.batch.outcomes->stop, together.batch.outcomes[i].stop);
      assert_int_equal(alone.batch.outcomes->found, together.batch.outcomes[i].found);
      paused += alone.batch.outcomes->stop == STOP_PAUSED;
      free_solved(&alone);
    }
  assert_true(paused > 0);
  assert_int_equal(outcome_on(engines[FIRST_KERNEL], task, SHAPE_9X9, hard_puzzle).stop, STOP_NONE);
  free_solved(&together);
  buffer_free(&sample.storage);
}

static void the_rule_check_rejects_every_changed_cell(void **state) {
  (void)state;
  Sample empty = sample_of(SHAPE_9X9, ""), grid = sample_of(SHAPE_9X9, unique_solution);
  assert_true(is_solution(puzzles_of(empty), grid.grids));
  for (unsigned cell = 0; cell < 81; cell++) {
    Digits right = grid_get(grid.grids, cell);
    for (Digits digits = 0; digits < 1024; digits++) {
      grid_set(grid.grids, cell, digits);
      assert_int_equal(is_solution(puzzles_of(empty), grid.grids), digits == right);
    }
    grid_set(grid.grids, cell, right);
    grid_set(empty.grids, cell, 511 ^ right);
    assert_false(is_solution(puzzles_of(empty), grid.grids));
    grid_set(empty.grids, cell, 511);
  }
  for (unsigned cell = 0; cell < 81; cell++) /* rows and columns are fine; boxes are not */
    grid_set(grid.grids, cell, digit_bit((cell / 9 + cell) % 9));
  assert_false(is_solution(puzzles_of(empty), grid.grids));
  buffer_free(&empty.storage);
  buffer_free(&grid.storage);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(all_agree_on_9x9),
      cmocka_unit_test(all_agree_on_every_shape),
      cmocka_unit_test(counts_survive_symmetries),
      cmocka_unit_test(known_counts_hold),
      cmocka_unit_test(counting_takes_fewer_guesses_than_solutions),
      cmocka_unit_test(a_cell_without_candidates_has_no_solution),
      cmocka_unit_test(every_engine_stops_when_told),
      cmocka_unit_test(repeatable_searches_ignore_neighbours_and_kernel),
      cmocka_unit_test(a_puzzle_alone_has_the_solutions_that_it_has_in_a_batch),
      cmocka_unit_test(a_hopeless_search_is_handed_over),
      cmocka_unit_test(a_long_count_is_exact),
      cmocka_unit_test(a_long_search_keeps_to_its_steps),
      cmocka_unit_test(pauses_ignore_neighbours),
      cmocka_unit_test(the_rule_check_rejects_every_changed_cell),
  };
  return cmocka_run_group_tests(tests, open_engines, close_engines);
}
