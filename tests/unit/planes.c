#include "encode/planes.h"
#include "backtrack/general/general.h"
#include "encode/simplify.h"
#include "support.h"

static void read_candidates(Digits *candidates, Grid grid) {
  for (unsigned cell = 0; cell < 81; cell++)
    candidates[cell] = grid_get(grid, cell);
}

static void no_solution_is_lost(void **state) {
  (void)state;
  Sample sample = random_sample(31, SHAPE_9X9, 1500, 38);
  Engine *reference = general_open(NULL);
  Task task = {8, 8, true, {.steps = UNLIMITED}};
  Solved solved = solve_sample(reference, task, sample);
  for (size_t i = 0; i < sample.count; i++) {
    Batch one = batch_slice(solved.batch, &task, i, 1);
    Digits candidates[81];
    read_candidates(candidates, one.puzzles.grid);
    bool solvable = simplify_9x9(candidates);
    for (size_t j = 0; j < one.outcomes->found; j++) {
      assert_true(solvable);
      for (unsigned cell = 0; cell < 81; cell++)
        assert_true(candidates[cell] & grid_get(grid_at(one.solutions, j), cell));
    }
  }
  free_solved(&solved);
  engine_close(reference);
  buffer_free(&sample.storage);
}

/* The simplifier for other sizes is the reference for singles and locked candidates. */
static void triads_find_nothing_more_and_often_less(void **state) {
  (void)state;
  static Units units;
  Sample sample = random_sample(32, SHAPE_9X9, 3000, 40);
  units_lay_out(&units, puzzles_of(sample));
  unsigned refuted = 0, stronger = 0;
  for (size_t i = 0; i < sample.count; i++) {
    Digits by_planes[81], by_triads[81];
    read_candidates(by_planes, grid_at(sample.grids, i));
    read_candidates(by_triads, grid_at(sample.grids, i));
    if (!simplify_9x9(by_planes)) {
      refuted++;
      continue;
    }
    assert_true(propagate_triads(&units, by_triads));
    stronger += memcmp(by_planes, by_triads, sizeof by_planes) != 0;
    for (unsigned cell = 0; cell < 81; cell++)
      assert_int_equal(by_planes[cell] & ~by_triads[cell], 0);
    memcpy(by_triads, by_planes, sizeof by_triads);
    assert_true(propagate_triads(&units, by_triads));
    assert_memory_equal(by_planes, by_triads, sizeof by_planes);
  }
  assert_true(refuted > 100 && stronger > 100);
  buffer_free(&sample.storage);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(no_solution_is_lost),
      cmocka_unit_test(triads_find_nothing_more_and_often_less),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
