/* The calls on arrays, against the library's own answers to the same puzzles as text. */
#include "satdoku.h"
#include "support.h"

#include <math.h>
#include <stdlib.h>

enum { COUNT = 60 };

static uint8_t cells[COUNT][81], grids[COUNT][81];
static const satdoku_array puzzles = {cells, COUNT, 9, 1};
static int8_t counts[COUNT];

static void print_cells(Buffer *text, const uint8_t grid[81]) {
  for (int cell = 0; cell < 81; cell++)
    buffer_put(text, (char)('0' + grid[cell]));
}

/* Fills `cells` with puzzles of all three verdicts, and runs the command on their text. */
static satdoku *after_run(const char *command) {
  Random random = {19};
  Buffer text = {0};
  for (int i = 0; i < COUNT; i++) {
    for (int cell = 0; cell < 81; cell++)
      cells[i][cell] = random_next(&random) % 2 ? (uint8_t)(unique_solution[cell] - '0') : 0;
    if (i % 3 == 0)
      cells[i][i] = (uint8_t)(i % 9 + 1);
    print_cells(&text, cells[i]);
    buffer_put(&text, '\n');
  }
  satdoku *handle = satdoku_new();
  assert_int_equal(satdoku_run(handle, command, text.data, text.size), SATDOKU_OK);
  buffer_free(&text);
  return handle;
}

static void expect_solutions(satdoku *handle) {
  static const char *const verdicts[] = {"none", "unique", "multiple"};
  unsigned seen = 0;
  Buffer text = {0};
  for (size_t i = 0; i < COUNT; i++) {
    assert_in_range(counts[i], 0, 2);
    assert_string_equal(verdicts[counts[i]], satdoku_field(handle, i, "verdict"));
    seen |= 1U << counts[i];
    buffer_clear(&text);
    print_cells(&text, grids[i]);
    if (counts[i])
      assert_string_equal(buffer_string(&text), satdoku_field(handle, i, "solution"));
    else
      assert_int_equal(strspn(buffer_string(&text), "0"), 81);
  }
  assert_int_equal(seen, 7);
  buffer_free(&text);
  memset(counts, -1, sizeof counts);
}

static void solutions_are_those_of_solve_for_any_cell_size(void **state) {
  (void)state;
  static uint16_t of_2[COUNT * 81];
  static uint32_t of_4[COUNT * 81];
  static uint64_t of_8[COUNT * 81];
  satdoku *handle = after_run("solve");
  for (int i = 0; i < COUNT * 81; i++)
    of_8[i] = of_4[i] = of_2[i] = cells[i / 81][i % 81];
  memcpy(grids, cells, sizeof grids);
  const satdoku_array arrays[] = {{grids, COUNT, 9, 1}, /* in place */
                                  {of_2, COUNT, 9, 2},
                                  {of_4, COUNT, 9, 4},
                                  {of_8, COUNT, 9, 8}};
  for (size_t i = 0; i < COUNT_OF(arrays); i++) {
    assert_int_equal(satdoku_set(handle, "threads", i % 2 ? "3" : "1"), SATDOKU_OK);
    assert_int_equal(satdoku_solve_array(handle, arrays[i], *grids, counts), SATDOKU_OK);
    expect_solutions(handle);
  }
  satdoku_free(handle);
}

static void ratings_are_those_of_rate(void **state) {
  (void)state;
  double ratings[COUNT];
  satdoku *handle = after_run("rate");
  assert_int_equal(satdoku_rate_array(handle, puzzles, ratings), SATDOKU_OK);
  for (size_t i = 0; i < COUNT; i++) {
    const char *rating = satdoku_field(handle, i, "rating");
    assert_true(rating ? ratings[i] == strtod(rating, NULL) : isnan(ratings[i]));
  }
  satdoku_free(handle);
}

static void a_lower_bound_is_no_rating(void **state) {
  (void)state;
  static const char beyond_the_techniques[] =
      "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
  uint8_t grid[81];
  for (int cell = 0; cell < 81; cell++)
    grid[cell] = (uint8_t)(beyond_the_techniques[cell] - '0');
  double rating = 0;
  satdoku *handle = satdoku_new();
  assert_int_equal(satdoku_rate_array(handle, (satdoku_array){grid, 1, 9, 1}, &rating), SATDOKU_OK);
  assert_true(rating == INFINITY);
  satdoku_free(handle);
}

static void a_puzzle_and_its_transpose_have_one_form(void **state) {
  (void)state;
  static uint8_t transposed[COUNT][81];
  satdoku *handle = after_run("grade");
  for (int i = 0; i < COUNT; i++)
    for (int cell = 0; cell < 81; cell++)
      transposed[i][cell] = cells[i][cell % 9 * 9 + cell / 9];
  assert_int_equal(satdoku_canonical_array(handle, puzzles, *grids), SATDOKU_OK);
  assert_int_equal(
      satdoku_canonical_array(handle, (satdoku_array){transposed, COUNT, 9, 1}, *transposed),
      SATDOKU_OK);
  assert_memory_equal(grids, transposed, sizeof grids);
  assert_memory_not_equal(grids[0], grids[1], 81);
  satdoku_free(handle);
}

static void a_cell_out_of_range_costs_only_its_grid(void **state) {
  (void)state;
  static const int64_t bad[] = {-1, 10, 15, 16, 257, (int64_t)1 << 32};
  static int64_t wide[3][81];
  satdoku *handle = satdoku_new();
  for (size_t i = 0; i < COUNT_OF(bad); i++) {
    wide[1][11] = bad[i];
    assert_int_equal(satdoku_solve_array(handle, (satdoku_array){wide, 3, 9, 8}, *grids, counts),
                     SATDOKU_BAD_INPUT);
    assert_string_equal(satdoku_error(handle), "r2c3 of the grid at index 1 is not from 0 to 9");
    assert_memory_equal(counts, ((int8_t[]){2, -1, 2}), 3);
  }
  satdoku_free(handle);
}

static void options_set_the_size_the_rules_and_the_budget(void **state) {
  (void)state;
  uint8_t small[16] = {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3};
  satdoku_array one = {small, 1, 4, 1};
  satdoku *handle = satdoku_new();
  assert_int_equal(satdoku_solve_array(handle, one, *grids, counts), SATDOKU_BAD_INPUT);
  assert_int_equal(satdoku_set(handle, "box", "2x2"), SATDOKU_OK);
  assert_int_equal(satdoku_solve_array(handle, one, *grids, counts), SATDOKU_OK);
  assert_true(counts[0] == 1 && grids[0][12] == 4);
  assert_int_equal(satdoku_canonical_array(handle, one, *grids), SATDOKU_BAD_INPUT);
  assert_int_equal(satdoku_set(handle, "rules", "diagonal"), SATDOKU_OK);
  assert_int_equal(satdoku_solve_array(handle, one, *grids, counts), SATDOKU_OK);
  assert_int_equal(counts[0], 0);
  assert_int_equal(satdoku_rate_array(handle, one, &(double){0}), SATDOKU_BAD_INPUT);
  assert_int_equal(satdoku_set(handle, "require-confirmed", "true"), SATDOKU_OK);
  assert_int_equal(satdoku_set(handle, "sat-budget", "0"), SATDOKU_OK);
  assert_int_equal(satdoku_solve_array(handle, one, *grids, counts), SATDOKU_OK);
  assert_int_equal(counts[0], -1);
  satdoku_free(handle);
}

static void misuse_is_refused(void **state) {
  (void)state;
  satdoku *handle = satdoku_new();
  assert_int_equal(satdoku_solve_array(handle, (satdoku_array){NULL, 0, 9, 1}, NULL, NULL),
                   SATDOKU_OK);
  assert_int_equal(satdoku_solve_array(handle, puzzles, *grids, NULL), SATDOKU_BAD_INPUT);
  assert_int_equal(satdoku_solve_array(handle, (satdoku_array){cells, 1, 9, 3}, *grids, counts),
                   SATDOKU_BAD_INPUT);
  satdoku_cancel(handle);
  assert_int_equal(satdoku_solve_array(handle, puzzles, *grids, counts), SATDOKU_CANCELLED);
  assert_int_equal(satdoku_set(handle, "any", "true"), SATDOKU_OK);
  assert_int_equal(satdoku_solve_array(handle, puzzles, *grids, counts), SATDOKU_BAD_INPUT);
  satdoku_free(handle);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(solutions_are_those_of_solve_for_any_cell_size),
      cmocka_unit_test(ratings_are_those_of_rate),
      cmocka_unit_test(a_lower_bound_is_no_rating),
      cmocka_unit_test(a_puzzle_and_its_transpose_have_one_form),
      cmocka_unit_test(a_cell_out_of_range_costs_only_its_grid),
      cmocka_unit_test(options_set_the_size_the_rules_and_the_budget),
      cmocka_unit_test(misuse_is_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
