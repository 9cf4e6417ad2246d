#include "diagnose/oracle.h"

enum {
  STEPS_PER_RATIONED_QUESTION = 20000,
  TICKS_TO_SET_UP = 10000, /* engines do not count the making of their tables */
};

void oracle_start(Oracle *oracle, const Comparer *comparer, Puzzle like) {
  oracle->comparer = comparer;
  oracle->shape = like.grid.shape;
  oracle->rules = like.rules;
  oracle->count = 0;
  oracle->stop = STOP_NONE;
  oracle->rationed = oracle->cut_short = false;
  buffer_clear(&oracle->queries);
}

void oracle_free(Oracle *oracle) {
  buffer_free(&oracle->queries);
  RELEASE(oracle->outcomes);
  buffer_free(&oracle->solutions);
  pair_free(&oracle->pair);
}

void oracle_ration(Oracle *oracle, uint64_t ticks) {
  oracle->rationed = true;
  oracle->ticks_left = ticks;
}

static bool is_late(const Oracle *oracle) {
  return oracle->deadline > 0 && now() >= oracle->deadline;
}

bool oracle_has_ration(Oracle *oracle) {
  assert(oracle->rationed);
  bool has_ration = oracle->ticks_left && !is_late(oracle);
  oracle->cut_short |= !has_ration;
  return has_ration;
}

Grid oracle_pose(Oracle *oracle, Grid grid) {
  assert(same_shape(grid.shape, oracle->shape));
  void *cells = buffer_extend(&oracle->queries, grid_bytes(oracle->shape));
  Grid query = {oracle->shape, cells ? cells : oracle->overflow};
  grid_copy(query, grid);
  oracle->count++;
  return query;
}

static void ask(Oracle *oracle, const Task *task, Batch batch) {
  const Comparer *comparer = oracle->comparer;
  Engine *engine = pair_up(&oracle->pair, comparer->backtrack.engine,
                           comparer->takes_turns ? comparer->sat.engine : NULL,
                           comparer->sat.budget, comparer->crew);
  engine->solve(engine, task, batch);
}

/* A question ends at the deadline at the latest. */
static void ask_in_time(Oracle *oracle, Task task, Batch one) {
  task.budget.seconds = oracle->deadline > 0 ? oracle->deadline - now() : task.budget.seconds;
  if (oracle->deadline > 0 && task.budget.seconds <= 0)
    one.outcomes->stop = STOP_TIMEOUT;
  else
    ask(oracle, &task, one);
}

/* A budget of steps that the user set still stops the oracle. */
static void ask_on_ration(Oracle *oracle, Task task, Batch one) {
  Outcome *outcome = one.outcomes;
  bool capped = task.budget.steps > STEPS_PER_RATIONED_QUESTION;
  if (capped)
    task.budget.steps = STEPS_PER_RATIONED_QUESTION;
  if (!oracle_has_ration(oracle)) {
    outcome->found = UNDECIDED;
    return;
  }
  ask_in_time(oracle, task, one);
  uint64_t ticks = TICKS_TO_SET_UP + outcome->effort.ticks + oracle->pair.helper_effort.ticks;
  oracle->ticks_left -= ticks < oracle->ticks_left ? ticks : oracle->ticks_left;
  if ((capped && outcome->stop == STOP_BUDGET) ||
      (oracle->deadline > 0 && outcome->stop == STOP_TIMEOUT))
    *outcome = (Outcome){.found = UNDECIDED};
  oracle->cut_short |= outcome->found == UNDECIDED;
}

/* Keeps `keep` solutions of each question. */
static void run(Oracle *oracle, uint64_t limit, size_t keep) {
  Task task = {.limit = limit, .keep = keep, .budget = oracle->comparer->backtrack.budget};
  assert(oracle->queries.failed ||
         oracle->queries.size == oracle->count * grid_bytes(oracle->shape));
  Batch batch = {.count = oracle->count,
                 .puzzles = {{oracle->shape, oracle->queries.data}, oracle->rules},
                 .outcomes = ZEROED(oracle->outcomes, oracle->count),
                 .solutions =
                     grid_array(&oracle->solutions, oracle->shape, oracle->count * keep + 1)};
  if (!batch.outcomes || !batch.solutions.cells || oracle->queries.failed)
    oracle->stop = STOP_MEMORY;
  else if (is_cancelled(task.budget.cancel))
    oracle->stop = STOP_CANCELLED;
  bool one_by_one = oracle->rationed || oracle->deadline > 0;
  if (!oracle->stop && batch.count && !one_by_one)
    ask(oracle, &task, batch);
  for (size_t i = 0; i < batch.count && !oracle->stop; i++) {
    if (oracle->rationed)
      ask_on_ration(oracle, task, batch_slice(batch, &task, i, 1));
    else if (one_by_one)
      ask_in_time(oracle, task, batch_slice(batch, &task, i, 1));
    oracle->stop = batch.outcomes[i].stop;
  }
  oracle->count = oracle->queries.size = 0;
}

void oracle_run(Oracle *oracle, uint64_t limit) { run(oracle, limit, 0); }

void oracle_run_keeping(Oracle *oracle, uint64_t limit) { run(oracle, limit, 1); }

uint64_t oracle_count(Oracle *oracle, Grid grid, uint64_t limit) {
  oracle_pose(oracle, grid);
  oracle_run(oracle, limit);
  return oracle_found(oracle, 0);
}

uint64_t oracle_solve(Oracle *oracle, Grid grid, uint64_t limit, Grid solution) {
  assert(!oracle->count && !oracle->rationed);
  oracle_pose(oracle, grid);
  run(oracle, limit, 1);
  if (oracle_found(oracle, 0))
    grid_copy(solution, (Grid){oracle->shape, oracle->solutions.data});
  return oracle_found(oracle, 0);
}
