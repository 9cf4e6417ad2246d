#include "support.h"

#include <stdlib.h>

static const Goal verdict_goal = {ASK_VERDICT, PICK_USUAL, 0};

/* An engine that wastes so many ticks on each puzzle before it starts. */
typedef struct {
  Engine engine;
  Engine *inner;
  uint64_t delay, left;
} Slow;

static void solve_slowly(Engine *engine, const Task *task, Batch one) {
  Slow *slow = (Slow *)engine;
  Task inner = *task;
  assert_int_equal(one.count, 1);
  if (!task->resume)
    slow->left = slow->delay;
  inner.resume = !slow->left;
  uint64_t *ticks = &one.outcomes->effort.ticks, mark = task->budget.ticks;
  uint64_t wasted = mark && *ticks + slow->left > mark ? mark - *ticks : slow->left;
  *ticks += wasted;
  slow->left -= wasted;
  one.outcomes->stop = STOP_PAUSED;
  if (slow->left)
    one.outcomes->found = 0;
  else
    slow->inner->solve(slow->inner, &inner, one);
}

static void close_slow(Engine *engine) {
  engine_close(((Slow *)engine)->inner);
  free(engine);
}

static void slow_down(Party *party, uint64_t delay) {
  Slow *slow = malloc(sizeof *slow);
  assert_non_null(slow);
  *slow = (Slow){{.name = party->engine->name, .solve = solve_slowly, .close = close_slow},
                 party->engine,
                 delay,
                 0};
  party->engine = &slow->engine;
}

static const uint64_t slow = 20000000, stalled = 1000000000000;

static Result result_on(Comparer *comparer, Goal goal, Sample sample) {
  Result result;
  assert_true(comparer_run(comparer, goal, puzzles_of(sample), 1));
  comparer_result(comparer, 0, puzzles_of(sample), &result);
  return result;
}

static Sample open_sample(void) { return random_sample(5, shape_of(3, 4), 1, 40); }

static void assert_race(uint64_t sat_delay, bool require, const char *answerer, bool confirmed) {
  Setup setup = default_setup();
  setup.require_confirmed = require;
  Comparer comparer;
  assert_true(comparer_open(&comparer, &setup));
  slow_down(&comparer.sat, sat_delay);
  Sample sample = open_sample();
  Result result = result_on(&comparer, verdict_goal, sample);
  assert_int_equal(result.verdict, VERDICT_MULTIPLE);
  assert_string_equal(result.answered_by, answerer);
  assert_string_not_equal(result.second.engine, answerer);
  assert_int_equal(result.cross_checked, confirmed);
  comparer_close(&comparer);
  buffer_free(&sample.storage);
}

static void the_faster_answers_and_the_other_confirms_within_a_budget(void **state) {
  (void)state;
  assert_race(1, false, "sat", true);
  assert_race(slow, false, "backtrack", true);
  assert_race(stalled, false, "backtrack", false);
  assert_race(stalled, true, "backtrack", true);
}

static void the_loser_spends_little_more_than_the_winner(void **state) {
  (void)state;
  Setup setup = default_setup();
  Comparer comparer;
  assert_true(comparer_open(&comparer, &setup));
  slow_down(&comparer.sat, stalled);
  slow_down(&comparer.backtrack, slow);
  Sample sample = open_sample();
  Outcome lost = {0}, won = {0};
  Task task = {.limit = 2, .budget.steps = UNLIMITED};
  Runner lead =
      runner_start(comparer.sat.engine, task, (Batch){1, puzzles_of(sample), &lost, sample.grids});
  Runner other = runner_start(comparer.backtrack.engine, task,
                              (Batch){1, puzzles_of(sample), &won, sample.grids});
  assert_true(race(&lead, &other, NULL));
  assert_in_range(lost.effort.ticks, slow, won.effort.ticks * 5 / 4);
  comparer_close(&comparer);
  buffer_free(&sample.storage);
}

static void be_interrupted(Engine *engine, const Task *task, Batch one) {
  (void)engine;
  one.outcomes->effort.ticks = task->budget.ticks - 1;
  one.outcomes->stop = task->resume ? STOP_CANCELLED : STOP_PAUSED;
}

static void an_answer_from_the_round_of_an_interrupt_is_kept(void **state) {
  (void)state;
  Setup setup = default_setup();
  Comparer comparer;
  assert_true(comparer_open(&comparer, &setup));
  comparer.sat.engine->solve = be_interrupted;
  Sample sample = open_sample();
  Result result = result_on(&comparer, verdict_goal, sample);
  assert_int_equal(result.verdict, VERDICT_MULTIPLE);
  assert_string_equal(result.answered_by, "backtrack");
  assert_false(result.cross_checked);
  comparer_close(&comparer);
  buffer_free(&sample.storage);
}

static void a_pair_answers_where_its_lead_stalls(void **state) {
  (void)state;
  Setup setup = default_setup();
  Comparer comparer;
  assert_true(comparer_open(&comparer, &setup));
  Sample sample = open_sample();
  Engine *alone = engine_open(ENGINE_BACKTRACK, &setup);
  Task task = {.limit = 1, .keep = 1, .repeatable = true, .budget.steps = UNLIMITED};
  Solved expected = solve_sample(alone, task, sample);
  slow_down(&comparer.sat, stalled);
  Solved solved = solve_sample(
      pair_up(&comparer.pair, comparer.sat.engine, alone, task.budget, NULL), task, sample);
  assert_true(comparer.pair.helped);
  assert_int_equal(solved.batch.outcomes->stop, STOP_NONE);
  assert_true(grid_equal(solved.batch.solutions, expected.batch.solutions));
  free_solved(&solved);
  free_solved(&expected);
  engine_close(alone);
  comparer_close(&comparer);
  buffer_free(&sample.storage);
}

static void sat_counts_the_same_in_short_turns(void **state) {
  (void)state;
  Setup setup = default_setup();
  Engine *sat = engine_open(ENGINE_SAT, &setup);
  Sample sample = sample_of(shape_of(2, 2), "");
  Outcome outcome = {0};
  Task task = {.limit = 1000, .budget.steps = UNLIMITED};
  unsigned turns = 0;
  do {
    task.budget.ticks = outcome.effort.ticks + 50 + 10 * turns;
    task.resume = turns++;
    sat->solve(sat, &task, (Batch){1, puzzles_of(sample), &outcome, sample.grids});
    assert_true(turns > 1 || !outcome.effort.steps); /* loading alone takes longer */
  } while (outcome.stop == STOP_PAUSED);
  assert_int_equal(outcome.stop, STOP_NONE);
  assert_int_equal(outcome.found, 288);
  assert_true(turns > 20);
  engine_close(sat);
  buffer_free(&sample.storage);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_faster_answers_and_the_other_confirms_within_a_budget),
      cmocka_unit_test(the_loser_spends_little_more_than_the_winner),
      cmocka_unit_test(an_answer_from_the_round_of_an_interrupt_is_kept),
      cmocka_unit_test(a_pair_answers_where_its_lead_stalls),
      cmocka_unit_test(sat_counts_the_same_in_short_turns),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
