#include "judge/suite.h"
#include "support.h"

static void check_kind(Suite *suite, Grid puzzle) {
  bool open = suite->kind == KIND_SEVERAL || suite->kind == KIND_EMPTY;
  oracle_start(&suite->oracle, suite->comparer, suite->empty);
  assert_int_equal(oracle_count(&suite->oracle, puzzle, 2), open ? 2 : 1);
  assert_int_equal(count_givens(puzzle) == 81, suite->kind == KIND_FULL);
  assert_int_equal(count_givens(puzzle) == 0, suite->kind == KIND_EMPTY);
  if (suite->kind == KIND_STALLING || suite->kind <= KIND_EASY || suite->kind == KIND_EMPTY)
    assert_int_equal(suite->stalls, suite->kind == KIND_STALLING);
  if (suite->kind != KIND_STALLING)
    return;
  oracle_pose(&suite->oracle, puzzle);
  oracle_run_keeping(&suite->oracle, 1);
  for (unsigned cell = 0; cell < 9; cell++) {
    assert_false(one_digit(grid_get(puzzle, cell)));
    assert_int_equal(grid_get(oracle_solution(&suite->oracle, 0), cell), digit_bit(8 - cell));
  }
}

static void each_kind_comes_and_is_what_it_says(void **state) {
  (void)state;
  Setup setup = default_setup();
  Comparer comparer = {0};
  Digits blanks[81], cells[81];
  Grid empty = {SHAPE_9X9, blanks}, puzzle = {SHAPE_9X9, cells};
  grid_fill(empty, all_digits(empty.shape));
  assert_true(comparer_open(&comparer, &setup));
  for (uint64_t seed = 0; seed < 4; seed++) {
    Suite suite = {&comparer, classic_puzzle(empty), seed, .count = KINDS + 6 * seed};
    unsigned kinds = 0;
    for (uint64_t i = 0; i < suite.count; i++) {
      assert_int_equal(suite_next(&suite, puzzle), STOP_NONE);
      check_kind(&suite, puzzle);
      kinds |= 1U << suite.kind;
    }
    assert_int_equal(kinds, (1U << KINDS) - 1);
    suite_free(&suite);
  }
  comparer_close(&comparer);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(each_kind_comes_and_is_what_it_says)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
