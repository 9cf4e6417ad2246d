/* A search goes in rounds. In a round each branch has a turn, on whichever thread is free. The
 * turns are then added up in order, and branches are split until there are twice as many, up to a
 * fixed number. Nothing in that depends on the threads.
 *
 * Most puzzles end within the first turn of the first branch. On the others, many branches also
 * keep one bad early guess from hiding every solution. */
#include "backtrack/turns.h"

#include <stdlib.h>

/* A round adds about an eighth to the work before it, so the last one cannot waste much. */
enum { ROUND_SHARE = 8 };

Grid turn_add_solution(Turn *turn, Shape shape) {
  bool is_wanted = turn->outcome.found < turn->task.keep;
  turn->outcome.found++;
  return (Grid){shape, is_wanted ? buffer_extend(&turn->solutions, grid_bytes(shape)) : NULL};
}

static void take_turn(Search *search, size_t thread, size_t index) {
  Turn *turn = &search->turns[index];
  buffer_clear(&turn->solutions);
  Stop stop = meter_poll(&(Meter){&turn->task.budget, &turn->outcome.effort, turn->started});
  if (!stop)
    stop = search->kind->take_turn(search, thread, search->branches[index], turn);
  assert(turn->outcome.found <= turn->task.limit);
  turn->outcome.stop = turn->solutions.failed ? STOP_MEMORY : stop;
  search->found += turn->outcome.found;
}

/* Turns are taken in order. So once the finished ones reach the limit, later ones cannot matter. */
static void take_turns(void *shared) {
  Search *search = shared;
  size_t thread = search->next_thread++;
  assert(thread < MAX_BRANCHES);
  while (search->found < search->turns->task.limit) {
    size_t next = search->next_turn++;
    if (next >= search->count)
      return;
    take_turn(search, thread, next);
  }
}

static uint64_t turn_length(const Search *search) {
  uint64_t share = search->ticks / ROUND_SHARE / search->count;
  return share > search->least_turn ? share : search->least_turn;
}

/* The branches share what is left of the budget. A watched search is one turn without end. */
static void plan_turns(Search *search, const Attempt *attempt) {
  const Task *task = attempt->task;
  const Effort *spent = attempt->meter.effort;
  uint64_t steps = task->budget.steps > spent->steps ? task->budget.steps - spent->steps : 0;
  for (size_t i = 0; i < search->count; i++) {
    Turn *turn = &search->turns[i];
    turn->task = *task;
    turn->task.limit -= attempt->found;
    turn->task.keep = task->keep > attempt->found ? task->keep - attempt->found : 0;
    turn->task.budget.steps = steps / search->count + (i < steps % search->count ? 1 : 0);
    turn->task.budget.ticks = task->watcher ? 0 : turn_length(search);
    turn->started = attempt->meter.started;
    turn->outcome = (Outcome){.effort.seconds = spent->seconds};
  }
}

static void play_round(Search *search) {
  Errand errand = {take_turns, search, 0};
  size_t helpers = 0;
  search->next_turn = search->next_thread = 0;
  search->found = 0;
  while (search->crew && helpers + 1 < search->count && crew_send(search->crew, &errand))
    helpers++;
  take_turns(search);
  if (helpers)
    crew_await(search->crew, &errand);
}

static void add_turn(Search *search, Attempt *attempt, const Turn *turn) {
  const Task *task = attempt->task;
  Grid solutions = {search->puzzle.shape, turn->solutions.data};
  for (size_t i = 0; i < turn->outcome.found && attempt->found + i < task->keep; i++)
    grid_copy(grid_at(attempt->solutions, attempt->found + i), grid_at(solutions, i));
  uint64_t wanted = task->limit - attempt->found;
  attempt->found += turn->outcome.found < wanted ? turn->outcome.found : wanted;
  attempt->meter.effort->steps += turn->outcome.effort.steps;
  attempt->meter.effort->ticks += turn->outcome.effort.ticks;
  search->ticks += turn->outcome.effort.ticks;
}

static void swap_branches(size_t *a, size_t *b) {
  size_t kept = *a;
  *a = *b;
  *b = kept;
}

/* Drops the branches that are done, and all of them if the limit is reached. */
static Stop add_up_round(Search *search, Attempt *attempt) {
  size_t left = 0;
  bool wants_steps = false;
  for (size_t i = 0; i < search->count && attempt->found < attempt->task->limit; i++) {
    Stop stop = search->turns[i].outcome.stop;
    if (stop == STOP_MEMORY)
      return stop;
    add_turn(search, attempt, &search->turns[i]);
    wants_steps |= stop == STOP_BUDGET;
    if (stop)
      swap_branches(&search->branches[left++], &search->branches[i]);
  }
  search->count = attempt->found < attempt->task->limit ? left : 0;
  if (!search->count)
    return STOP_NONE;
  if (wants_steps && attempt->meter.effort->steps >= attempt->task->budget.steps)
    return STOP_BUDGET;
  return meter_poll(&attempt->meter);
}

/* The branch that can hand over the most, or MAX_BRANCHES if none can be split. */
static size_t largest_branch(const Search *search) {
  size_t largest = MAX_BRANCHES, least_depth = SIZE_MAX;
  for (size_t i = 0; i < search->count; i++) {
    size_t depth = search->kind->depth(search, search->branches[i]);
    if (depth < least_depth) {
      least_depth = depth;
      largest = search->branches[i];
    }
  }
  return largest;
}

static void split_branches(Search *search) {
  size_t wanted = 2 * search->count < MAX_BRANCHES ? 2 * search->count : MAX_BRANCHES;
  while (search->count < wanted) {
    size_t largest = largest_branch(search);
    if (largest == MAX_BRANCHES ||
        !search->kind->split(search, largest, search->branches[search->count]))
      return;
    search->count++;
  }
}

static bool start(Search *search, Puzzle puzzle, uint64_t limit) {
  search->puzzle = puzzle.grid;
  search->limit = limit;
  search->count = 1;
  search->ticks = 0;
  for (size_t i = 0; i < MAX_BRANCHES; i++)
    search->branches[i] = i;
  return search->kind->start(search, puzzle);
}

static Stop solve_one(Engine *engine, Attempt *attempt) {
  Search *search = (Search *)engine;
  if (!attempt->task->resume && !start(search, attempt->puzzle, attempt->task->limit))
    return STOP_MEMORY;
  for (;;) {
    plan_turns(search, attempt);
    play_round(search);
    Stop stop = add_up_round(search, attempt);
    if (stop || !search->count)
      return stop;
    split_branches(search);
    if (turn_is_over(&attempt->meter))
      return STOP_PAUSED;
  }
}

static void solve(Engine *engine, const Task *task, Batch batch) {
  solve_each(engine, task, batch, solve_one);
}

static void close_search(Engine *engine) {
  Search *search = (Search *)engine;
  search->kind->free(search);
  for (size_t i = 0; i < MAX_BRANCHES; i++)
    buffer_free(&search->turns[i].solutions);
  free(search);
}

Engine *search_open(const SearchKind *kind, size_t size, Crew *crew) {
  assert(size >= sizeof(Search));
  Search *search = calloc(1, size);
  if (!search)
    return NULL;
  search->engine = (Engine){.name = "backtrack", .solve = solve, .close = close_search};
  search->kind = kind;
  search->crew = crew;
  return &search->engine;
}
