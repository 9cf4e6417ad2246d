/* Listing solutions in order with an engine that finds them in any order. Fix the first few cells,
 * and ask for up to some hundred solutions. If there are fewer, these are all that begin so: sort
 * them and pass them on. Otherwise fix one more cell, to each of its digits in turn. */
#include "compare/order.h"

#include "puzzle/rule_check.h"

#include <stdlib.h>

enum { LIST_CELLS = 81 * 512, SHORTEST_LIST = 8 };

typedef struct {
  Puzzle puzzle, query;
  Grid list;
  Grid *sorted;
  unsigned fixed; /* cells of the query */
  Task task;
  Outcome outcome;
} Listing;

static Digits lowest_bit(Digits digits) { return digits & -digits; }

/* Returns false if no cell is left to fix. */
static bool extend_prefix(Listing *listing) {
  while (listing->fixed < listing->puzzle.grid.shape.cells) {
    Digits candidates = grid_get(listing->puzzle.grid, listing->fixed);
    grid_set(listing->query.grid, listing->fixed++, lowest_bit(candidates));
    if (several_digits(candidates))
      return true;
  }
  return false;
}

/* Returns false after the last prefix. */
static bool next_prefix(Listing *listing) {
  for (; listing->fixed; listing->fixed--) {
    unsigned cell = listing->fixed - 1;
    Digits candidates = grid_get(listing->puzzle.grid, cell);
    Digits larger = candidates & -(grid_get(listing->query.grid, cell) << 1);
    grid_set(listing->query.grid, cell, larger ? lowest_bit(larger) : candidates);
    if (larger)
      return true;
  }
  return false;
}

static int by_digits(const void *a, const void *b) {
  return grid_compare(*(const Grid *)a, *(const Grid *)b);
}

static bool sort_list(Listing *listing, size_t count) {
  for (size_t i = 0; i < count; i++) {
    listing->sorted[i] = grid_at(listing->list, i);
    if (!is_solution(listing->query, listing->sorted[i]))
      return false;
  }
  qsort(listing->sorted, count, sizeof(Grid), by_digits);
  for (size_t i = 1; i < count; i++)
    if (grid_equal(listing->sorted[i - 1], listing->sorted[i]))
      return false;
  return true;
}

/* Goes down from the current prefix to the first whose solutions fit the list, and sorts them. */
static Stop fill_list(Listing *listing, Engine *engine) {
  for (;;) {
    engine->solve(engine, &listing->task,
                  (Batch){1, listing->query, &listing->outcome, listing->list});
    if (listing->outcome.stop)
      return listing->outcome.stop;
    if (listing->outcome.found < listing->task.limit)
      return sort_list(listing, listing->outcome.found) ? STOP_NONE : STOP_WRONG;
    if (!extend_prefix(listing))
      return STOP_WRONG;
  }
}

static size_t list_size(Shape shape, uint64_t limit) {
  size_t most = LIST_CELLS / shape.cells;
  return limit < SHORTEST_LIST ? SHORTEST_LIST : limit < most ? limit : most;
}

Outcome list_in_order(Ordering *ordering, Engine *engine, const Task *task, Puzzle puzzle,
                      VisitSolution *visit, void *visitor) {
  Shape shape = puzzle.grid.shape;
  size_t size = list_size(shape, task->limit);
  Listing listing = {
      .puzzle = puzzle,
      .query = with_grid(puzzle, grid_array(&ordering->queries, shape, 1)),
      .list = grid_array(&ordering->answers, shape, size),
      .sorted = SCRATCH(ordering->sorted, size),
      .task = {
          .limit = size, .keep = size, .repeatable = task->repeatable, .budget = task->budget}};
  if (!listing.query.grid.cells || !listing.list.cells || !listing.sorted)
    return (Outcome){.stop = STOP_MEMORY};
  grid_copy(listing.query.grid, puzzle.grid);
  Outcome total = {0};
  do {
    Meter between_calls = meter_start(&task->budget, &listing.outcome.effort);
    total.stop = meter_poll(&between_calls);
    if (!total.stop)
      total.stop = fill_list(&listing, engine);
    total.effort = listing.outcome.effort;
    for (size_t i = 0; !total.stop && i < listing.outcome.found; i++) {
      total.found++;
      if (!visit(visitor, listing.sorted[i]) || total.found == task->limit)
        return total;
    }
  } while (!total.stop && next_prefix(&listing));
  return total;
}
