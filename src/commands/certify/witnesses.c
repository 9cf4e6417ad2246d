#include "commands/certify/witnesses.h"

#include "puzzle/rule_check.h"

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

/* The puzzle is unique, so any other solution must have a digit there that the clue forbids. */
Stop show_minimal(Worker *worker, Witnesses *witnesses, Statement *statement, unsigned *clue) {
  Grid puzzle = statement->puzzle.grid;
  Grid changed = grid_array(&witnesses->grids, puzzle.shape, puzzle.shape.cells + 1);
  if (!changed.cells)
    return STOP_MEMORY;
  Puzzle defied = with_grid(statement->puzzle, changed);
  Task task = {.limit = 1, .keep = 1, .repeatable = true};
  size_t clues = 0;
  for (*clue = 0; *clue < puzzle.shape.cells; ++*clue) {
    Digits forbidden = all_digits(puzzle.shape) & ~grid_get(puzzle, *clue);
    if (!forbidden)
      continue;
    grid_copy(changed, puzzle);
    grid_set(changed, *clue, forbidden);
    Grid other = grid_at(changed, ++clues);
    Outcome outcome = search(worker, witnesses, defied, task, other);
    if (!outcome.found)
      return outcome.stop;
    if (!is_solution(defied, other))
      return STOP_WRONG;
  }
  statement->minimal = true;
  statement->clues = clues;
  statement->others = grid_at(changed, 1);
  return STOP_NONE;
}
