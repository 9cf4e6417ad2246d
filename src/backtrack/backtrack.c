/* The lanes settle nearly every 9x9 puzzle within its batch. On the others, they start again with
 * the whole vector, and take turns with the general search: they are far faster at a guess, but it
 * sees contradictions that they would take hours to reach. The first to finish gives the answer. */
#include "backtrack/backtrack.h"

#include "backtrack/general/general.h"
#include "backtrack/spread.h"
#include "backtrack/variant/variant_search.h"

#include <stdlib.h>

enum {
  /* The lanes get so many ticks for each of the general search, and more for each solution. */
  LANE_TICKS_PER_TICK = 4,
  LANE_TICKS_PER_SOLUTION = 64 * TICKS_PER_LANE_GUESS,
};

/* One of the two searches, and how far it is with the puzzle that they take turns on. */
typedef struct {
  Engine *engine; /* opened when first needed */
  uint64_t found, ticks;
  bool started;
  Buffer solutions;
} Rival;

typedef struct {
  Engine engine;
  const Kernel *kernel;
  Crew *crew;
  Rival lanes, general;
  Engine *variants; /* opened when first needed */
  LaneStacks stacks;
} Backtracker;

static bool open_general(Backtracker *backtracker) {
  if (!backtracker->general.engine)
    backtracker->general.engine = general_open(backtracker->crew);
  return backtracker->general.engine != NULL;
}

/* NULL if memory ran out. */
static Engine *search_for(Backtracker *backtracker, Puzzle puzzles) {
  if (is_classic(puzzles))
    return open_general(backtracker) ? backtracker->general.engine : NULL;
  if (!backtracker->variants)
    backtracker->variants = variant_search_open(backtracker->crew);
  return backtracker->variants;
}

static void solve_without_lanes(Backtracker *backtracker, const Task *task, Batch batch) {
  Engine *search = search_for(backtracker, batch.puzzles);
  if (search) {
    search->solve(search, task, batch);
    return;
  }
  for (size_t i = 0; i < batch.count; i++) {
    batch.outcomes[i].found = 0;
    batch.outcomes[i].stop = STOP_MEMORY;
  }
}

static bool reset_rival(Rival *rival, const Task *task) {
  rival->found = rival->ticks = 0;
  rival->started = false;
  return rival->engine && grid_array(&rival->solutions, SHAPE_9X9, task->keep + 1).cells;
}

/* False if memory ran out. */
static bool start_rivals(Backtracker *backtracker, const Task *task) {
  if (!backtracker->lanes.engine)
    backtracker->lanes.engine = spread_open(backtracker->kernel, backtracker->crew);
  return open_general(backtracker) && reset_rival(&backtracker->general, task) &&
         reset_rival(&backtracker->lanes, task);
}

static Rival *next_rival(Backtracker *backtracker) {
  Rival *lanes = &backtracker->lanes, *general = &backtracker->general;
  uint64_t allowed = LANE_TICKS_PER_TICK * general->ticks;
  bool is_ahead =
      lanes->ticks > allowed && (lanes->ticks - allowed) / LANE_TICKS_PER_SOLUTION >= lanes->found;
  return is_ahead ? general : lanes;
}

/* A turn is one of the rival's own rounds, which grow as it goes on. The outcome shows the count
 * and the grids of whichever search has come furthest. */
static void take_turn(Rival *rival, Task task, Batch one) {
  Outcome *outcome = one.outcomes, own = {.found = rival->found, .effort = outcome->effort};
  Grid solutions = {SHAPE_9X9, rival->solutions.data};
  task.resume = rival->started;
  task.budget.ticks = own.effort.ticks + 1;
  rival->engine->solve(rival->engine, &task, (Batch){1, one.puzzles, &own, solutions});
  rival->started = true;
  rival->found = own.found;
  rival->ticks += own.effort.ticks - outcome->effort.ticks;
  outcome->effort = own.effort;
  outcome->stop = own.stop;
  if (own.stop && own.found <= outcome->found)
    return;
  outcome->found = own.found;
  for (size_t i = 0; i < own.found && i < task.keep; i++)
    grid_copy(grid_at(one.solutions, i), grid_at(solutions, i));
}

static void take_turns(Backtracker *backtracker, const Task *task, Batch one) {
  if (!task->resume && !start_rivals(backtracker, task)) {
    one.outcomes->stop = STOP_MEMORY;
    return;
  }
  Meter meter = {.budget = &task->budget, .effort = &one.outcomes->effort};
  do
    take_turn(next_rival(backtracker), *task, one);
  while (one.outcomes->stop == STOP_PAUSED && !turn_is_over(&meter));
}

static void solve_9x9(Backtracker *backtracker, const Task *task, Batch batch) {
  double started = now();
  backtracker->kernel->search(&backtracker->stacks, task, batch, NULL);
  double share = (now() - started) / (double)batch.count; /* the lanes run side by side */
  for (size_t i = 0; i < batch.count; i++) {
    Outcome *outcome = &batch.outcomes[i];
    outcome->effort.seconds += share;
    if (outcome->stop == STOP_NO_HEADWAY)
      take_turns(backtracker, task, batch_slice(batch, task, i, 1));
  }
}

static void solve(Engine *engine, const Task *task, Batch batch) {
  Backtracker *backtracker = (Backtracker *)engine;
  assert(!task->resume || batch.count == 1);
  if (!is_classic_9x9(batch.puzzles) || task->watcher)
    solve_without_lanes(backtracker, task, batch);
  else if (task->resume)
    take_turns(backtracker, task, batch);
  else
    solve_9x9(backtracker, task, batch);
}

static void close_rival(Rival *rival) {
  engine_close(rival->engine);
  buffer_free(&rival->solutions);
}

static void close_backtracker(Engine *engine) {
  Backtracker *backtracker = (Backtracker *)engine;
  close_rival(&backtracker->lanes);
  close_rival(&backtracker->general);
  engine_close(backtracker->variants);
  free(backtracker);
}

Engine *backtrack_open(const Kernel *kernel, Crew *crew) {
  Backtracker *backtracker = malloc(sizeof *backtracker);
  if (!backtracker)
    return NULL;
  backtracker->engine = (Engine){.name = "backtrack", .solve = solve, .close = close_backtracker};
  backtracker->kernel = kernel;
  backtracker->crew = crew;
  backtracker->lanes = backtracker->general = (Rival){0};
  backtracker->variants = NULL;
  return &backtracker->engine;
}
