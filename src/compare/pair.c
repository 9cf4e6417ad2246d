#include "compare/pair.h"

static void adopt_answer(Batch own, Batch helpers, size_t keep) {
  assert(own.outcomes->stop && !helpers.outcomes->stop);
  own.outcomes->found = helpers.outcomes->found;
  own.outcomes->stop = STOP_NONE;
  for (size_t i = 0; i < keep && i < own.outcomes->found; i++)
    grid_copy(grid_at(own.solutions, i), grid_at(helpers.solutions, i));
}

static void solve_one(Pair *pair, const Task *task, Batch own) {
  Outcome outcome = {.effort = pair->helper_effort};
  Grid solutions = grid_array(&pair->solutions, own.puzzles.grid.shape, task->keep + 1);
  Task helpers_task = {.limit = task->limit, .keep = task->keep, .budget = pair->helper_budget};
  Runner lead = runner_start(pair->lead, *task, own);
  Runner helper =
      runner_start(pair->helper, helpers_task, (Batch){1, own.puzzles, &outcome, solutions});
  lead.alarm = pair->alarm;
  if (solutions.cells && race(&lead, &helper, pair->crew)) {
    adopt_answer(own, helper.one, task->keep);
    pair->helped = true;
  }
  run_on(&lead, UNLIMITED);
  pair->helper_effort = outcome.effort;
}

static void solve(Engine *engine, const Task *task, Batch batch) {
  Pair *pair = (Pair *)engine;
  if (!needs_rounds(batch.puzzles)) {
    pair->lead->solve(pair->lead, task, batch);
    return;
  }
  for (size_t i = 0; i < batch.count; i++)
    solve_one(pair, task, batch_slice(batch, task, i, 1));
}

Engine *pair_up(Pair *pair, Engine *lead, Engine *helper, Budget helper_budget, Crew *crew) {
  *pair = (Pair){.engine = {.name = lead->name, .solve = solve},
                 .lead = lead,
                 .helper = helper,
                 .crew = crew,
                 .helper_budget = helper_budget,
                 .solutions = pair->solutions};
  return helper ? &pair->engine : lead;
}

void pair_free(Pair *pair) { buffer_free(&pair->solutions); }
