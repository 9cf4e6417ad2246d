/* What an explanation says of rules, checked by solving the parts that it names. */
#include "backtrack/variant/variant_search.h"
#include "diagnose/explain.h"
#include "puzzle/rule_check.h"
#include "random_rules.h"
#include "support.h"

enum { MOST_RULES = 12 };

static Comparer comparer;
static Oracle oracle;
static Explanation explanation;
static Engine *referee;

static int set_up(void **state) {
  (void)state;
  Setup setup = default_setup();
  referee = variant_search_open(NULL);
  return !comparer_open(&comparer, &setup);
}

static int tear_down(void **state) {
  (void)state;
  comparer_close(&comparer);
  oracle_free(&oracle);
  explanation_free(&explanation);
  engine_close(referee);
  return 0;
}

static Result explained(Puzzle puzzle) {
  Result result;
  assert_true(comparer_run(&comparer, (Goal){ASK_VERDICT, PICK_USUAL, 0}, puzzle, 1));
  comparer_result(&comparer, 0, puzzle, &result);
  oracle_start(&oracle, &comparer, puzzle);
  explain(&oracle, puzzle, &result, 2, &explanation);
  assert_int_equal(oracle.stop, STOP_NONE);
  assert_false(explanation.cut_short);
  return result;
}

/* The puzzle with its chosen rules (NULL for all), except for the one at `but`. */
static Puzzle part_of(Puzzle puzzle, const bool *chosen, size_t but) {
  static Rule rules[MOST_RULES];
  size_t count = 0;
  for (size_t i = 0; i < puzzle.rules.count; i++)
    if (i != but && (!chosen || chosen[i]))
      rules[count++] = puzzle.rules.items[i];
  return (Puzzle){puzzle.grid, {rules, count}};
}

static uint64_t solutions_of(Puzzle puzzle) {
  Outcome outcome = {0};
  referee->solve(referee, &(Task){.limit = 2, .budget.steps = UNLIMITED},
                 (Batch){1, puzzle, &outcome, puzzle.grid});
  return outcome.found;
}

static bool check_redundant(Puzzle puzzle, Grid solution) {
  bool any = false;
  for (size_t i = 0; i < puzzle.rules.count; i++) {
    Puzzle rest = part_of(puzzle, NULL, i);
    bool redundant = is_solution(rest, solution) && solutions_of(rest) == 1;
    assert_int_equal(explanation.blame.redundant[i], redundant);
    any |= redundant;
  }
  return any;
}

static bool is_leant_on(Rules rules, RuleKind kind) {
  bool is_dot = kind == RULE_DIFFERENCE || kind == RULE_RATIO;
  return kind == RULE_MINIMUM || (is_dot && has_rule(rules, RULE_NO_DIFFERENCE));
}

/* The conflict has no solution by itself, and has one without any of its rules. */
static void check_conflict(Puzzle puzzle) {
  const bool *named = explanation.blame.in_conflict;
  for (unsigned cell = 0; cell < puzzle.grid.shape.cells; cell++)
    if (!(explanation.findings[cell] & CELL_CONFLICT))
      grid_set(puzzle.grid, cell, all_digits(puzzle.grid.shape));
  assert_int_equal(solutions_of(part_of(puzzle, named, SIZE_MAX)), 0);
  for (size_t i = 0; i < puzzle.rules.count; i++) {
    Puzzle rest = part_of(puzzle, named, i);
    if (named[i] && !is_leant_on(rest.rules, puzzle.rules.items[i].kind))
      assert_int_not_equal(solutions_of(rest), 0);
  }
}

static void every_rule_that_is_named_has_been_tested(void **state) {
  (void)state;
  static const RuleKind kinds[] = {RULE_CAGE,  RULE_THERMO,  RULE_DIFFERENCE,
                                   RULE_RATIO, RULE_MINIMUM, RULE_NO_DIFFERENCE};
  Random random = {12};
  Shape shape = shape_of(2, 2);
  unsigned conflicts = 0, with_redundant = 0;
  for (int round = 0; round < 600; round++) {
    Sample sample = random_sample(random_next(&random), shape, 1, 10 + random_below(&random, 30));
    Rule rules[MOST_RULES];
    size_t count = 1 + random_below(&random, 4);
    for (size_t i = 0; i < count; i++)
      rules[i] = random_rule(&random, kinds[random_below(&random, COUNT_OF(kinds))], shape);
    Puzzle puzzle = {sample.grids, {rules, count}};
    Result result = explained(puzzle);
    if (result.verdict == VERDICT_UNIQUE)
      with_redundant += check_redundant(puzzle, result.solution);
    if (result.verdict == VERDICT_NONE)
      check_conflict(puzzle);
    conflicts += result.verdict == VERDICT_NONE;
    buffer_free(&sample.storage);
  }
  assert_true(conflicts > 100 && with_redundant > 5);
}

/* The clock is read between questions, so even quick ones end at the limit. */
static void a_time_limit_is_for_the_whole_explanation(void **state) {
  (void)state;
  Sample sample = sample_of(shape_of(2, 2), "123434122143432.");
  Rule rule = {.kind = RULE_CAGE, .size = 2, .value = 3, .cells = {0, 1}};
  Puzzle puzzle = {sample.grids, {&rule, 1}};
  Result result = explained(puzzle);
  assert_true(explanation.blame.redundant[0]);
  Comparer hurried = comparer;
  hurried.backtrack.budget.seconds = 1e-9;
  oracle_start(&oracle, &hurried, puzzle);
  explain(&oracle, puzzle, &result, 2, &explanation);
  assert_int_equal(oracle.stop, STOP_NONE);
  assert_true(explanation.cut_short);
  assert_false(explanation.blame.redundant[0]);
  buffer_free(&sample.storage);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_rule_that_is_named_has_been_tested),
                                     cmocka_unit_test(a_time_limit_is_for_the_whole_explanation)};
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
