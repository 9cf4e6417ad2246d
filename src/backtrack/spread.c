/* A long 9x9 search, done so that its result does not depend on the number of lanes or threads.
 *
 * The branches that are yet to be tried lie on a pile. A round takes some from the top, and gives
 * each a few guesses in a lane of its own; such a branch is called a part. The parts' results are
 * then added up in order, and what is left of each goes back on the pile. No lane or thread sees
 * another. */
#include "backtrack/spread.h"

#include <stdlib.h>

enum {
  GUESSES_PER_PART = 64,
  /* Rounds grow with the search: large ones keep lanes busy, and small ones stop in time. */
  LEAST_PARTS = 64,
  MOST_PARTS = 8192,
  GUESSES_PER_FURTHER_PART = 128,
  /* A thread takes a slice of a round. Lanes stand idle at the end of each. */
  LEAST_SLICE = 256,
  MOST_SLICES = MOST_PARTS / LEAST_SLICE,
};

typedef struct {
  Batch batch;
  Parts parts;
  LaneStacks *stacks; /* made when first needed */
} Slice;

typedef struct {
  Engine engine;
  const Kernel *kernel;
  Crew *crew;
  Frames pile;
  uint64_t guesses; /* spent on this puzzle */

  /* Of the current round. */
  Task task;
  Buffer grids, solutions;
  ARRAY(Outcome) outcomes;
  ARRAY(Part) parts;
  Slice slices[MOST_SLICES];
  size_t slice_count;
  atomic_size_t next_slice;
} Spread;

static uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* Sets the task of each part, and returns how many parts the pile and the budget allow. */
static size_t plan_round(Spread *spread, const Attempt *attempt) {
  const Task *whole = attempt->task;
  uint64_t spent = least(attempt->meter.effort->steps, whole->budget.steps);
  uint64_t steps = whole->repeatable ? whole->budget.steps - spent : UNLIMITED;
  size_t keep = whole->keep - least(whole->keep, attempt->found);
  spread->task = (Task){.limit = whole->limit - attempt->found,
                        .keep = least(keep, GUESSES_PER_PART + 1), /* a part visits no more */
                        .repeatable = true,
                        .budget.steps = least(steps, GUESSES_PER_PART)};
  size_t count = least(LEAST_PARTS + spread->guesses / GUESSES_PER_FURTHER_PART, MOST_PARTS);
  count = least(count, spread->pile.size);
  return steps < GUESSES_PER_PART ? 1 : least(count, steps / GUESSES_PER_PART);
}

/* False if memory ran out. */
static bool cut_slices(Spread *spread, Batch batch, Part *parts, bool counting) {
  size_t count = least(batch.count / LEAST_SLICE, spread->crew ? spread->crew->size : 1);
  spread->slice_count = count ? count : 1;
  for (size_t i = 0, first = 0; i < spread->slice_count; i++) {
    Slice *slice = &spread->slices[i];
    size_t size = (batch.count - first) / (spread->slice_count - i);
    slice->batch = batch_slice(batch, &spread->task, first, size);
    slice->parts.each = parts + first;
    slice->parts.counting = counting;
    CLEAR(slice->parts.leftovers);
    if (!slice->stacks)
      slice->stacks = malloc(sizeof *slice->stacks);
    if (!slice->stacks)
      return false;
    first += size;
  }
  return true;
}

/* Moves the round's parts from the pile to the slices. False if memory ran out. */
static bool deal_parts(Spread *spread, const Attempt *attempt) {
  size_t count = plan_round(spread, attempt);
  Batch batch = {count, classic_puzzle(grid_array(&spread->grids, SHAPE_9X9, count)),
                 ZEROED(spread->outcomes, count),
                 grid_array(&spread->solutions, SHAPE_9X9, count * spread->task.keep + 1)};
  Part *parts = ZEROED(spread->parts, count);
  if (!batch.puzzles.grid.cells || !batch.outcomes || !batch.solutions.cells || !parts)
    return false;
  assert(count > 0 && count <= spread->pile.size);
  spread->pile.size -= count;
  Frame *frames = spread->pile.items + spread->pile.size;
  for (size_t i = 0; i < count; i++) {
    grid_copy(grid_at(batch.puzzles.grid, i), (Grid){SHAPE_9X9, frames[i].cells});
    parts[i].mirrors = frames[i].mirrors;
  }
  return cut_slices(spread, batch, parts, attempt->found > attempt->task->keep);
}

static void search_slices(void *shared) {
  Spread *spread = shared;
  for (size_t next = spread->next_slice++; next < spread->slice_count;
       next = spread->next_slice++) {
    Slice *slice = &spread->slices[next];
    spread->kernel->search(slice->stacks, &spread->task, slice->batch, &slice->parts);
  }
}

static void play_round(Spread *spread) {
  Errand errand = {search_slices, spread, 0};
  size_t helpers = 0;
  spread->next_slice = 0;
  while (helpers + 1 < spread->slice_count && crew_send(spread->crew, &errand))
    helpers++;
  search_slices(spread);
  if (helpers)
    crew_await(spread->crew, &errand);
}

static void add_part(Spread *spread, Attempt *attempt, const Slice *slice, size_t index) {
  const Task *whole = attempt->task;
  const Outcome *outcome = &slice->batch.outcomes[index];
  for (size_t i = 0; i < outcome->found && attempt->found + i < whole->keep; i++)
    grid_copy(grid_at(attempt->solutions, attempt->found + i),
              grid_at(slice->batch.solutions, index * spread->task.keep + i));
  attempt->found += least(outcome->found, whole->limit - attempt->found);

  Effort *effort = attempt->meter.effort;
  *(whole->repeatable ? &effort->steps : &effort->free_steps) += outcome->effort.steps;
  effort->ticks += TICKS_PER_LANE_GUESS * outcome->effort.steps;
  spread->guesses += outcome->effort.steps;

  const Part *part = &slice->parts.each[index];
  assert(part->first_left + part->left <= slice->parts.leftovers.size);
  assert(!outcome->stop || part->left); /* or solutions would be lost with its branches */
  for (size_t i = 0; i < part->left; i++)
    PUSH(spread->pile, slice->parts.leftovers.items[part->first_left + i]);
}

/* False if memory ran out. */
static bool add_up_round(Spread *spread, Attempt *attempt) {
  for (const Slice *slice = spread->slices; slice < spread->slices + spread->slice_count; slice++) {
    if (slice->parts.leftovers.failed)
      return false;
    for (size_t i = 0; i < slice->batch.count; i++)
      add_part(spread, attempt, slice, i);
  }
  return !spread->pile.failed;
}

/* False if memory ran out. */
static bool start(Spread *spread, Puzzle puzzle) {
  assert(is_classic_9x9(puzzle));
  Frame *whole = ZEROED(spread->pile, 1);
  if (whole)
    grid_copy((Grid){SHAPE_9X9, whole->cells}, puzzle.grid);
  spread->guesses = 0;
  return whole != NULL;
}

static Stop solve_one(Engine *engine, Attempt *attempt) {
  Spread *spread = (Spread *)engine;
  if (!attempt->task->resume && !start(spread, attempt->puzzle))
    return STOP_MEMORY;
  for (;;) {
    if (!deal_parts(spread, attempt))
      return STOP_MEMORY;
    play_round(spread);
    if (!add_up_round(spread, attempt))
      return STOP_MEMORY;
    if (!spread->pile.size || attempt->found == attempt->task->limit)
      return STOP_NONE;
    bool wanted_a_step = !spread->task.budget.steps && spread->slices->parts.each->left;
    Stop stop = wanted_a_step ? STOP_BUDGET : meter_poll(&attempt->meter);
    if (stop)
      return stop;
    if (turn_is_over(&attempt->meter))
      return STOP_PAUSED;
  }
}

static void solve(Engine *engine, const Task *task, Batch batch) {
  solve_each(engine, task, batch, solve_one);
}

static void close_spread(Engine *engine) {
  Spread *spread = (Spread *)engine;
  for (size_t i = 0; i < MOST_SLICES; i++) {
    RELEASE(spread->slices[i].parts.leftovers);
    free(spread->slices[i].stacks);
  }
  RELEASE(spread->pile);
  buffer_free(&spread->grids);
  RELEASE(spread->outcomes);
  buffer_free(&spread->solutions);
  RELEASE(spread->parts);
  free(spread);
}

Engine *spread_open(const Kernel *kernel, Crew *crew) {
  Spread *spread = calloc(1, sizeof *spread);
  if (!spread)
    return NULL;
  spread->engine = (Engine){.name = "backtrack", .solve = solve, .close = close_spread};
  spread->kernel = kernel;
  spread->crew = crew;
  return &spread->engine;
}
