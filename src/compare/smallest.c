/* Finding the smallest solution with an engine that finds any. Start from one solution, and go
 * through the cells in order. If it begins 4 7 5 and the third cell is next, ask for a solution
 * that begins 4 7 and has a digit below 5 there. If there is one, take it and ask again; if not,
 * move on.
 *
 * All puzzles of a batch ask their next question together, which keeps the lanes full. */
#include "compare/order.h"

#include "puzzle/rule_check.h"

#include <assert.h>

void ordering_free(Ordering *ordering) {
  buffer_free(&ordering->queries);
  buffer_free(&ordering->answers);
  RELEASE(ordering->outcomes);
  RELEASE(ordering->descents);
  RELEASE(ordering->sorted);
}

/* Moves to the next cell with a smaller candidate, and writes the question. False at the end. */
static bool next_query(Descent *descent, Grid puzzle, Grid best, Grid query) {
  Shape shape = puzzle.shape;
  for (; descent->cell < shape.cells; descent->cell++) {
    assert(one_digit(grid_get(best, descent->cell)));
    Digits smaller = grid_get(puzzle, descent->cell) & (grid_get(best, descent->cell) - 1);
    if (smaller) {
      grid_copy(query, puzzle);
      memcpy(query.cells, best.cells, grid_bytes(shape) / shape.cells * descent->cell);
      grid_set(query, descent->cell, smaller);
      return true;
    }
  }
  return false;
}

/* Drops the descents that are done, and returns how many are left. */
static size_t pose_queries(Descent *descents, Batch queries, const Task *task, Batch batch) {
  size_t left = 0;
  for (size_t i = 0; i < queries.count; i++) {
    Batch own = batch_slice(batch, task, descents[i].puzzle, 1);
    if (own.outcomes->stop || own.outcomes->order_stop ||
        !next_query(&descents[i], own.puzzles.grid, own.solutions,
                    grid_at(queries.puzzles.grid, left)))
      continue;
    queries.outcomes[left].effort = own.outcomes->effort;
    descents[left++] = descents[i];
  }
  return left;
}

static void take_answer(Descent *descent, const Task *task, Batch query, Batch own) {
  own.outcomes->effort = query.outcomes->effort;
  if (query.outcomes->stop == STOP_WRONG || query.outcomes->stop == STOP_CANCELLED)
    own.outcomes->stop = query.outcomes->stop;
  else
    own.outcomes->order_stop = query.outcomes->stop;
  if (!query.outcomes->found) {
    descent->cell++;
    return;
  }
  /* The new solution may equal the second one kept, so the old first one becomes the second. */
  if (task->keep > 1)
    grid_copy(grid_at(own.solutions, 1), own.solutions);
  grid_copy(own.solutions, query.solutions);
  if (!is_solution(query.puzzles, query.solutions))
    own.outcomes->stop = STOP_WRONG;
}

static bool has_several(const Outcome *outcome) { return outcome->found > 1 && !outcome->stop; }

void find_smallest(Ordering *ordering, Engine *engine, const Task *task, Batch batch) {
  assert(task->keep); /* each descent starts from a solution */
  size_t count = 0;
  for (size_t i = 0; i < batch.count; i++)
    if (has_several(&batch.outcomes[i]))
      count++;
  if (!count || engine->ascending)
    return;
  Shape shape = batch.puzzles.grid.shape;
  Descent *descents = ZEROED(ordering->descents, count);
  Batch queries = {.puzzles =
                       with_grid(batch.puzzles, grid_array(&ordering->queries, shape, count)),
                   .outcomes = SCRATCH(ordering->outcomes, count),
                   .solutions = grid_array(&ordering->answers, shape, count)};
  bool room = descents && queries.puzzles.grid.cells && queries.outcomes && queries.solutions.cells;
  for (size_t i = 0; i < batch.count; i++)
    if (has_several(&batch.outcomes[i]) && room)
      descents[queries.count++].puzzle = i;
    else if (has_several(&batch.outcomes[i]))
      batch.outcomes[i].order_stop = STOP_MEMORY;

  Task any = {.limit = 1, .keep = 1, .repeatable = task->repeatable, .budget = task->budget};
  queries.count = pose_queries(descents, queries, task, batch);
  while (queries.count) {
    engine->solve(engine, &any, queries);
    for (size_t i = 0; i < queries.count; i++)
      take_answer(&descents[i], task, batch_slice(queries, &any, i, 1),
                  batch_slice(batch, task, descents[i].puzzle, 1));
    queries.count = pose_queries(descents, queries, task, batch);
  }
}

Outcome count_smaller(Ordering *ordering, Engine *engine, const Task *task, Puzzle puzzle,
                      Grid solution) {
  Puzzle query = with_grid(puzzle, grid_array(&ordering->queries, puzzle.grid.shape, 1));
  Outcome outcome = {.stop = query.grid.cells ? STOP_NONE : STOP_MEMORY};
  Task count = {.repeatable = task->repeatable, .budget = task->budget};
  uint64_t total = 0;
  for (Descent descent = {0}; !outcome.stop && total < task->limit; descent.cell++) {
    if (!next_query(&descent, puzzle.grid, solution, query.grid))
      break;
    count.limit = task->limit - total;
    engine->solve(engine, &count, (Batch){1, query, &outcome, query.grid});
    total += outcome.found;
  }
  outcome.found = total;
  return outcome;
}
