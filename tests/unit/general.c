#include "backtrack/general/inference.h"
#include "support.h"

/* Can the cells from `cell` on, up to the end of the first row, take different digits? */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool fills_first_row(const Board *board, unsigned cell, Digits used, Candidate wanted) {
  if (cell == board->geometry->side)
    return true;
  Digits digits = cell == wanted.cell ? digit_bit(wanted.digit) : board->members[cell];
  for (digits &= ~used; digits; digits &= digits - 1)
    if (fills_first_row(board, cell + 1, used | (digits & -digits), wanted))
      return true;
  return false;
}

/* Only the first row is narrowed, so a candidate there should stay exactly if the row allows it. */
static void matching_leaves_what_a_unit_allows(void **state) {
  (void)state;
  static Geometry geometry;
  static Inference inference;
  static Board before;
  Random random = {51};
  Sample sample = sample_of(SHAPE_9X9, "");
  unsigned failures = 0, removals = 0;
  geometry_build(&geometry, SHAPE_9X9);
  for (int round = 0; round < 3000; round++) {
    for (unsigned cell = 0; cell < 9; cell++) {
      Digits digits = random_next(&random);
      grid_set(sample.grids, cell, digits & random_next(&random) & 511);
      grid_set(sample.grids, cell,
               grid_get(sample.grids, cell) | digit_bit(random_below(&random, 9)));
      before.members[cell] = grid_get(sample.grids, cell);
    }
    before.geometry = &geometry;
    assert_true(inference_start(&inference, &geometry, sample.grids));
    bool consistent = infer(&inference);
    assert_int_equal(consistent, fills_first_row(&before, 0, 0, (Candidate){81, 0}));
    failures += !consistent;
    for (uint16_t i = 0; consistent && i < 81; i++) {
      Candidate candidate = {i / 9, i % 9};
      bool allowed = is_candidate(&before, candidate) && fills_first_row(&before, 0, 0, candidate);
      assert_int_equal(is_candidate(&inference.board, candidate), allowed);
      removals += is_candidate(&before, candidate) && !allowed;
    }
  }
  assert_true(failures > 100 && removals > 1000);
  inference_free(&inference);
  buffer_free(&sample.storage);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(matching_leaves_what_a_unit_allows)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
