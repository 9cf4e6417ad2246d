/* A long search gives the same outcome on any number of threads, with or without pauses. */
#include "backtrack/backtrack.h"
#include "backtrack/general/general.h"
#include "backtrack/variant/variant_search.h"
#include "puzzle/rule_check.h"
#include "support.h"

enum { KEPT = 3000, CELLS = 36, PAUSES = 6 };

typedef struct {
  Outcome outcome;
  uint16_t solutions[KEPT][CELLS];
} Found;

static void solve_on(unsigned threads, Task task, Puzzle puzzle, Found *found) {
  static Crew crew;
  crew_open(&crew, threads);
  Engine *engine = is_classic(puzzle) ? general_open(&crew) : variant_search_open(&crew);
  memset(found, 0, sizeof *found);
  Batch batch = {1, puzzle, &found->outcome, {puzzle.grid.shape, found->solutions}};
  engine->solve(engine, &task, batch);
  for (task.resume = true; found->outcome.stop == STOP_PAUSED; task.budget.ticks += 5000)
    engine->solve(engine, &task, batch);
  engine_close(engine);
  crew_close(&crew);
}

static Outcome assert_same_on_any_threads(Task task, Puzzle puzzle) {
  static Found alone, shared;
  solve_on(1, task, puzzle, &alone);
  for (unsigned threads = 2; threads <= 5; threads += 3) {
    task.budget.ticks = threads == 5; /* and with pauses */
    solve_on(threads, task, puzzle, &shared);
    assert_int_equal(shared.outcome.stop, alone.outcome.stop);
    assert_int_equal(shared.outcome.found, alone.outcome.found);
    assert_int_equal(shared.outcome.effort.steps, alone.outcome.effort.steps);
    assert_int_equal(shared.outcome.effort.ticks, alone.outcome.effort.ticks);
    assert_memory_equal(shared.solutions, alone.solutions, sizeof alone.solutions);
  }
  return alone.outcome;
}

/* The rules must allow every solution of a 6x6 grid whose first row is given. */
static void assert_repeatable(Rules rules) {
  Sample sample = sample_of(shape_of(2, 3), "123456");
  Puzzle puzzle = {sample.grids, rules};
  Task task = {UNLIMITED, KEPT, true, {.steps = UNLIMITED}};
  assert_int_equal(assert_same_on_any_threads(task, puzzle).found, 39168);
  task.limit = 30001;
  assert_int_equal(assert_same_on_any_threads(task, puzzle).found, 30001);
  task.budget.steps = 19999;
  Outcome cut = assert_same_on_any_threads(task, puzzle);
  assert_int_equal(cut.stop, STOP_BUDGET);
  assert_int_equal(cut.effort.steps, 19999);
  buffer_free(&sample.storage);
}

static void the_general_search_is_repeatable(void **state) {
  (void)state;
  assert_repeatable((Rules){0});
}

/* An automaton remembers its last result, which must not outlast a turn. */
static void the_variant_search_is_repeatable(void **state) {
  (void)state;
  Rule rules[] = {{.kind = RULE_BETWEEN, .size = 2, .cells = {30, 35}},
                  {.kind = RULE_CAGE, .value = 21, .size = 6, .cells = {6, 7, 8, 9, 10, 11}}};
  assert_repeatable((Rules){rules, COUNT_OF(rules)});
}

typedef struct {
  uint64_t found[PAUSES], ticks[PAUSES];
  uint16_t solutions[KEPT][81];
} History;

static void record_pauses(Engine *engine, History *history) {
  Sample empty = sample_of(SHAPE_9X9, "");
  Task task = {UNLIMITED, KEPT, false, {.steps = UNLIMITED, .ticks = 400}};
  Outcome outcome = {0};
  Batch one = {1, puzzles_of(empty), &outcome, {SHAPE_9X9, history->solutions}};
  for (size_t i = 0; i < PAUSES; i++, task.resume = true, task.budget.ticks *= 4) {
    engine->solve(engine, &task, one);
    assert_int_equal(outcome.stop, STOP_PAUSED);
    assert_in_range(outcome.effort.ticks, task.budget.ticks, 2 * task.budget.ticks + 20000);
    history->found[i] = outcome.found;
    history->ticks[i] = outcome.effort.ticks;
  }
  for (size_t i = 0; i < KEPT; i++)
    assert_true(is_solution(one.puzzles, grid_at(one.solutions, i)));
  buffer_free(&empty.storage);
}

static void pauses_ignore_kernel_and_threads(void **state) {
  (void)state;
  static History expected, actual;
  static Crew crew;
  Engine *alone = backtrack_open(usable_kernels(), NULL);
  record_pauses(alone, &expected);
  engine_close(alone);
  crew_open(&crew, 3);
  for (const Kernel *kernel = usable_kernels(); kernel->name; kernel++) {
    Engine *engine = backtrack_open(kernel, &crew);
    record_pauses(engine, &actual);
    assert_memory_equal(&actual, &expected, sizeof actual);
    engine_close(engine);
  }
  crew_close(&crew);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(the_general_search_is_repeatable),
                                     cmocka_unit_test(the_variant_search_is_repeatable),
                                     cmocka_unit_test(pauses_ignore_kernel_and_threads)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
