/* The textbook search: the readable reference, and the baseline for the others.
 *
 * It takes the blank cells in row-major order, tries the digits upwards against row, column and
 * box, and clears the cell on the way back. Solutions therefore come in lexicographic order. */
#include "backtrack/naive.h"

#include <stdlib.h>

typedef struct {
  Engine engine;
  Buffer storage;
  Grid grid;
  Digits rows[MAX_SIDE], columns[MAX_SIDE], boxes[MAX_SIDE]; /* the digits placed in each */
  struct Units {
    uint8_t row, column, box;
  } places[MAX_CELLS];
  unsigned blanks[MAX_CELLS], blank_count;
} Naive;

static bool fits(const Naive *naive, unsigned cell, Digits digit) {
  struct Units at = naive->places[cell];
  return !(digit & (naive->rows[at.row] | naive->columns[at.column] | naive->boxes[at.box]));
}

/* Places a digit, or takes it back. */
static void toggle(Naive *naive, unsigned cell, Digits digit) {
  struct Units at = naive->places[cell];
  naive->rows[at.row] ^= digit;
  naive->columns[at.column] ^= digit;
  naive->boxes[at.box] ^= digit;
  grid_set(naive->grid, cell, grid_get(naive->grid, cell) ^ digit);
}

static void clear_board(Naive *naive, Shape shape) {
  grid_fill(naive->grid, 0);
  for (unsigned i = 0; i < shape.side; i++)
    naive->rows[i] = naive->columns[i] = naive->boxes[i] = 0;
  for (unsigned row = 0, cell = 0; row < shape.side; row++)
    for (unsigned column = 0; column < shape.side; column++) {
      unsigned box = row - row % shape.box_height + column / shape.box_width;
      naive->places[cell++] = (struct Units){(uint8_t)row, (uint8_t)column, (uint8_t)box};
    }
}

/* Returns false if two givens clash. */
static bool place_givens(Naive *naive, Grid puzzle) {
  naive->blank_count = 0;
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++) {
    Digits candidates = grid_get(puzzle, cell);
    if (!one_digit(candidates))
      naive->blanks[naive->blank_count++] = cell;
    else if (fits(naive, cell, candidates))
      toggle(naive, cell, candidates);
    else
      return false;
  }
  return true;
}

/* Moves a cell on to the next digit that fits, or clears it and returns false. */
static inline bool advance(Naive *naive, unsigned cell, Digits candidates) {
  Digits current = grid_get(naive->grid, cell);
  toggle(naive, cell, current);
  for (Digits digit = current ? current << 1 : 1; digit <= candidates; digit <<= 1)
    if ((digit & candidates) && fits(naive, cell, digit)) {
      toggle(naive, cell, digit);
      return true;
    }
  return false;
}

/* Inlined twice, so that the search without a watcher has no test for one. */
__attribute__((always_inline)) static inline Stop search(Naive *naive, Attempt *attempt,
                                                         Watcher *watcher) {
  for (unsigned filled = 0;;) {
    if (filled == naive->blank_count) {
      if (attempt->found < attempt->task->keep)
        grid_copy(grid_at(attempt->solutions, attempt->found), naive->grid);
      if (++attempt->found == attempt->task->limit)
        return STOP_NONE;
    } else if (advance(naive, naive->blanks[filled],
                       grid_get(attempt->puzzle.grid, naive->blanks[filled]))) {
      Stop stop = meter_step(&attempt->meter);
      if (stop)
        return stop;
      if (watcher)
        watcher_guess(watcher, naive->blanks[filled],
                      lowest_digit(grid_get(naive->grid, naive->blanks[filled])));
      filled++;
      continue;
    }
    if (!filled--)
      return STOP_NONE;
    if (watcher)
      watcher_tell(watcher, EVENT_UNDO,
                   "Take back {all}: the next blank has no digit left to try.");
  }
}

static Stop solve_one(Engine *engine, Attempt *attempt) {
  Naive *naive = (Naive *)engine;
  if (!is_classic(attempt->puzzle))
    return STOP_DECLINED;
  naive->grid = grid_array(&naive->storage, attempt->puzzle.grid.shape, 1);
  if (!naive->grid.cells)
    return STOP_MEMORY;
  clear_board(naive, attempt->puzzle.grid.shape);
  if (!place_givens(naive, attempt->puzzle.grid))
    return STOP_NONE;
  Watcher *watcher = attempt->task->watcher;
  return watcher ? search(naive, attempt, watcher) : search(naive, attempt, NULL);
}

static void solve(Engine *engine, const Task *task, Batch batch) {
  solve_each(engine, task, batch, solve_one);
}

static void close_naive(Engine *engine) {
  buffer_free(&((Naive *)engine)->storage);
  free(engine);
}

Engine *naive_open(void) {
  Naive *naive = calloc(1, sizeof *naive);
  if (naive)
    naive->engine =
        (Engine){.name = "naive", .ascending = true, .solve = solve, .close = close_naive};
  return (Engine *)naive;
}
