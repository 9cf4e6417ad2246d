#include "commands/certify/witnesses.h"

#include <stdlib.h>

enum { DEFAULT_COUNTED = 100000 };

void witnesses_free(Witnesses *witnesses) {
  engine_close(witnesses->engine);
  buffer_free(&witnesses->grids);
}

/* Keeps the task's first solutions in `found`, which has no cells if memory ran out. */
static Outcome search(Worker *worker, Witnesses *witnesses, Puzzle puzzle, Task task, Grid found) {
  if (!witnesses->engine) {
    Setup setup = setup_of(worker->settings);
    witnesses->engine = engine_open(ENGINE_BACKTRACK, &setup);
  }
  if (!witnesses->engine || !found.cells)
    return (Outcome){.stop = STOP_MEMORY};
  Outcome outcome = {0};
  task.budget = worker->comparer.backtrack.budget;
  witnesses->engine->solve(witnesses->engine, &task, (Batch){1, puzzle, &outcome, found});
  return outcome;
}

static int by_digits(const void *a, const void *b, void *shape) {
  return grid_compare((Grid){*(Shape *)shape, (void *)a}, (Grid){*(Shape *)shape, (void *)b});
}

Stop list_all(Worker *worker, Witnesses *witnesses, Statement *statement) {
  Puzzle puzzle = statement->puzzle;
  Shape shape = puzzle.grid.shape;
  uint64_t limit = limit_of(worker->settings, DEFAULT_COUNTED);
  Task task = {.limit = limit == UNLIMITED ? limit : limit + 1, .keep = 1};
  Outcome outcome =
      search(worker, witnesses, puzzle, task, grid_array(&witnesses->grids, shape, 1));
  if (outcome.stop || outcome.found > limit)
    return outcome.stop;
  task.limit = task.keep = outcome.found;
  statement->counted = grid_array(&witnesses->grids, shape, task.keep);
  outcome = search(worker, witnesses, puzzle, task, statement->counted);
  if (outcome.stop)
    return outcome.stop;
  assert(outcome.found <= task.keep);
  qsort_r(statement->counted.cells, outcome.found, grid_bytes(shape), by_digits, &shape);
  statement->count = outcome.found;
  return STOP_NONE;
}
