#include "backtrack/estimate.h"
#include "backtrack/backtrack.h"
#include "support.h"

#include <math.h>

static Estimator estimator;

static Estimate estimate_of(Puzzle puzzle, uint64_t seed, uint64_t work) {
  Budget budget = {.steps = UNLIMITED};
  Effort effort = {0};
  Sampling sampling = {seed, work, meter_start(&budget, &effort)};
  Estimate estimate;
  assert_int_equal(estimate_count(&estimator, puzzle, &sampling, &estimate), STOP_NONE);
  return estimate;
}

typedef struct {
  unsigned runs, covered, bounded;
} Coverage;

static void cover(Coverage *coverage, Estimate estimate, double count) {
  coverage->runs++;
  coverage->covered += estimate.low <= log10(count) + 1e-9 && log10(count) <= estimate.high + 1e-9;
  coverage->bounded += estimate.high - estimate.low < log10(2);
}

/* The runs are short, which is the hard case. 91% allows for chance in 200 of them. */
static void assert_honest(Coverage coverage) {
  print_message("%u of %u covered, %u within a factor of 2\n", coverage.covered, coverage.runs,
                coverage.bounded);
  assert_true(coverage.runs >= 200 && 100 * coverage.covered >= 91 * coverage.runs);
  assert_true(2 * coverage.bounded > coverage.runs);
}

static void covers_the_known_counts_of_empty_grids(void **state) {
  (void)state;
  static const struct {
    unsigned height, width;
    double count;
  } known[] = {{2, 2, 288}, {2, 3, 28200960}, {2, 4, 2.9136487e16}, {3, 3, 6.6709038e21}};
  Coverage coverage = {0};
  for (size_t i = 0; i < COUNT_OF(known); i++) {
    Sample sample = sample_of(shape_of(known[i].height, known[i].width), "");
    for (uint64_t seed = 0; seed < 50; seed++)
      cover(&coverage, estimate_of(puzzles_of(sample), seed, 20000 << i), known[i].count);
    buffer_free(&sample.storage);
  }
  assert_honest(coverage);
}

/* A hard puzzle less one or two givens has a lopsided tree, in which most paths fail. */
static void covers_the_counts_of_skewed_grids(void **state) {
  (void)state;
  Engine *engine = backtrack_open(usable_kernels(), NULL);
  Random random = {4};
  Coverage coverage = {0};
  for (uint64_t seed = 0; seed < 200; seed++) {
    Sample sample = sample_of(SHAPE_9X9, hard_puzzle);
    for (unsigned left = count_givens(sample.grids) - 1 - seed % 2;
         count_givens(sample.grids) > left;)
      grid_set(sample.grids, random_below(&random, 81), all_digits(SHAPE_9X9));
    Solved solved = solve_sample(engine, plain_task(UNLIMITED), sample);
    cover(&coverage, estimate_of(puzzles_of(sample), seed, 100000),
          (double)solved.batch.outcomes->found);
    free_solved(&solved);
    buffer_free(&sample.storage);
  }
  engine_close(engine);
  assert_honest(coverage);
}

/* Latin squares of side 5, and the 6x6 grids in which one cell is below its neighbour. */
static void covers_the_known_counts_of_variants(void **state) {
  (void)state;
  Rule no_boxes = {.kind = RULE_NO_BOXES},
       thermo = {.kind = RULE_THERMO, .size = 2, .cells = {0, 1}};
  Sample five = sample_of(shape_of(1, 5), ""), six = sample_of(shape_of(2, 3), "");
  Coverage coverage = {0};
  for (uint64_t seed = 0; seed < 100; seed++) {
    cover(&coverage, estimate_of((Puzzle){five.grids, {&no_boxes, 1}}, seed, 20000), 161280);
    cover(&coverage, estimate_of((Puzzle){six.grids, {&thermo, 1}}, seed, 40000), 28200960 / 2.0);
  }
  assert_honest(coverage);
  buffer_free(&five.storage);
  buffer_free(&six.storage);
}

static void claims_no_more_than_the_samples_show(void **state) {
  (void)state;
  Sample hard = sample_of(SHAPE_9X9, hard_puzzle), large = sample_of(shape_of(5, 5), "");
  Estimate missed = estimate_of(puzzles_of(hard), 0, 1),
           rough = estimate_of(puzzles_of(large), 0, 500000);
  assert_true(!missed.hits && isnan(missed.value) && isinf(missed.low) && isinf(missed.high));
  assert_true(rough.value > 290 && rough.value < 320 && rough.low < rough.value);
  assert_true(isinf(rough.high));
  buffer_free(&hard.storage);
  buffer_free(&large.storage);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(covers_the_known_counts_of_empty_grids),
      cmocka_unit_test(covers_the_counts_of_skewed_grids),
      cmocka_unit_test(covers_the_known_counts_of_variants),
      cmocka_unit_test(claims_no_more_than_the_samples_show),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  estimator_free(&estimator);
  return failures;
}
