#include "backtrack/general/general.h"
#include "puzzle/rule_check.h"
#include "sat/pico.h"
#include "sat/sat.h"
#include "support.h"

static bool accept_all(void *receiver, const int *literals, size_t count) {
  (void)receiver, (void)literals, (void)count;
  return true;
}

static void published_clause_counts_hold(void **state) {
  (void)state;
  static Formula formula;
  static const uint64_t published[] = {8829, 11745, 11988};
  Sample sample = sample_of(SHAPE_9X9, "123");
  for (Scheme scheme = SCHEME_MINIMAL; scheme <= SCHEME_EXTENDED; scheme++) {
    Sink sink;
    sink_start(&sink, accept_all, NULL);
    formula_prepare(&formula, (Encoding){scheme, AMO_PAIRWISE, FORM_PLAIN}, puzzles_of(sample));
    assert_true(formula_emit(&formula, &sink));
    assert_int_equal(sink.clauses, published[scheme] + 3);
    assert_int_equal(formula.variables, 729);
  }
  buffer_free(&sample.storage);
}

/* As many different valid grids as there are solutions are all of them, with none counted twice. */
static void assert_exact(Encoding encoding, Sample sample) {
  Setup setup = default_setup();
  setup.encoding = encoding;
  Engine *sat = engine_open(ENGINE_SAT, &setup), *reference = general_open(NULL);
  Task task = {300, 300, true, {.steps = UNLIMITED}};
  Solved actual = solve_sample(sat, task, sample), expected = solve_sample(reference, task, sample);
  for (size_t i = 0; i < sample.count; i++) {
    Batch own = batch_slice(actual.batch, &task, i, 1);
    assert_int_equal(own.outcomes->found, expected.batch.outcomes[i].found);
    for (size_t j = 0; j < own.outcomes->found; j++) {
      assert_true(is_solution(own.puzzles, grid_at(own.solutions, j)));
      for (size_t k = 0; k < j; k++)
        assert_false(grid_equal(grid_at(own.solutions, j), grid_at(own.solutions, k)));
    }
  }
  free_solved(&actual);
  free_solved(&expected);
  engine_close(sat);
  engine_close(reference);
  buffer_free(&sample.storage);
}

static void every_encoding_has_exactly_the_solutions(void **state) {
  (void)state;
  for (Scheme scheme = SCHEME_MINIMAL; scheme <= SCHEME_TRIAD; scheme++)
    for (AtMostOne form = AMO_PAIRWISE; form <= AMO_COMMANDER; form++)
      for (Form how = FORM_PLAIN; how <= FORM_TUNED; how++) {
        Encoding encoding = {scheme, form, how};
        assert_exact(encoding, sample_of(shape_of(2, 2), ""));
        assert_exact(encoding, random_sample(21, shape_of(3, 2), 10, 35));
        assert_exact(encoding, random_sample(22, SHAPE_9X9, 6, 45));
        assert_exact(encoding, random_sample(23, shape_of(2, 5), 3, 58));
      }
}

static void large_groups_stay_exact_on_the_tuned_path(void **state) {
  (void)state;
  Setup setup = default_setup();
  Engine *sat = engine_open(ENGINE_SAT, &setup);
  Sample empty = sample_of(shape_of(4, 5), "");
  Solved solved = solve_sample(sat, plain_task(2), empty);
  assert_int_equal(solved.batch.outcomes->found, 2);
  assert_true(is_solution(puzzles_of(empty), solved.batch.solutions));
  free_solved(&solved);
  engine_close(sat);
  buffer_free(&empty.storage);
}

static Solver real_pico;
static int variables_given;

static Stop note_restart(Solver *solver, Formula *formula) {
  variables_given = formula->variables;
  return real_pico.restart(solver, formula);
}

/* Solves a unique puzzle. Returns the variables that PicoSAT got, or -1 if it was not called. */
static int variables_for_picosat(Encoding encoding, const char *puzzle) {
  Solver *solver = pico_open((PicoOptions){0});
  real_pico = *solver;
  solver->restart = note_restart;
  variables_given = -1;
  Engine *sat = sat_open(solver, encoding);
  Sample sample = sample_of(SHAPE_9X9, puzzle);
  Solved solved = solve_sample(sat, plain_task(2), sample);
  assert_int_equal(solved.batch.outcomes->found, 1);
  assert_true(is_solution(puzzles_of(sample), solved.batch.solutions));
  free_solved(&solved);
  engine_close(sat);
  buffer_free(&sample.storage);
  return variables_given;
}

static void picosat_is_skipped_only_for_a_puzzle_that_the_tuned_path_settles(void **state) {
  (void)state;
  assert_int_equal(variables_for_picosat(TUNED_ENCODING, unique_puzzle), -1);
  assert_in_range(variables_for_picosat(TUNED_ENCODING, hard_puzzle), 100, 300);
  assert_int_equal(variables_for_picosat(TEXTBOOK_ENCODING, unique_solution), 729);
  Encoding simplified = {SCHEME_EXTENDED, AMO_PAIRWISE, FORM_SIMPLIFIED};
  assert_int_equal(variables_for_picosat(simplified, unique_solution), 729);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(published_clause_counts_hold),
      cmocka_unit_test(every_encoding_has_exactly_the_solutions),
      cmocka_unit_test(large_groups_stay_exact_on_the_tuned_path),
      cmocka_unit_test(picosat_is_skipped_only_for_a_puzzle_that_the_tuned_path_settles),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
