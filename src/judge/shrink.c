/* Delta debugging, after Zeller and Hildebrandt: fill all the blanks, then a half, a quarter and so
 * on, and keep each change after which the program still fails. The digits come from one solution,
 * which therefore stays a solution, and stays the smallest if it was.
 *
 * Any fault will do. A program that prints every solution floods its output on the empty grid, but
 * is best shown by two grids for four blanks. */
#include "judge/shrink.h"

#include <math.h>

/* Runs get longer while shrinking. Otherwise it would end at an input that only just times out, and
 * might pass when the user tries it. */
static const double timeout_margin = 1.5;

static const double timeouts_allowed = 20, least_seconds_allowed = 20;

typedef struct {
  Judge *judge;
  double deadline;
  Stop stop;
} Shrinker;

static unsigned list_blanks(Grid puzzle, unsigned *blanks) {
  unsigned count = 0;
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++)
    if (!one_digit(grid_get(puzzle, cell)))
      blanks[count++] = cell;
  return count;
}

/* Returns whether the program still fails. If so, that becomes the finding. */
static bool try_filling(Shrinker *shrinker, const unsigned *cells, unsigned count) {
  Judge *judge = shrinker->judge;
  Finding *best = judge->finding, *next = judge->spare;
  if (!shrinker->stop && now() > shrinker->deadline)
    shrinker->stop = STOP_BUDGET;
  if (shrinker->stop || !count)
    return false;
  finding_start(next, best->puzzle, best->solution);
  for (unsigned i = 0; i < count; i++)
    grid_set(next->puzzle.grid, cells[i], grid_get(best->solution, cells[i]));
  shrinker->stop = judge_run(judge, next, timeout_margin * judge->brief.timeout);
  if (shrinker->stop || !next->fault)
    return false;
  assert(count_blanks(next) + count == count_blanks(best));
  judge->finding = next;
  judge->spare = best;
  return true;
}

/* Most cells of a wrong answer are right. They are unlikely to matter, so they are filled first. */
static void fill_agreed_cells(Shrinker *shrinker) {
  const Finding *finding = shrinker->judge->finding;
  unsigned cells[MAX_CELLS], blanks = list_blanks(finding->puzzle.grid, cells), agreed = 0;
  for (unsigned i = 0; finding->got.cells && i < blanks; i++)
    if (grid_get(finding->got, cells[i]) == grid_get(finding->solution, cells[i]))
      cells[agreed++] = cells[i];
  try_filling(shrinker, cells, agreed);
}

/* Tries the blanks so many at a time. Returns whether any were filled. */
static bool fill_in_parts(Shrinker *shrinker, unsigned size) {
  unsigned blanks[MAX_CELLS], count = list_blanks(shrinker->judge->finding->puzzle.grid, blanks);
  bool filled = false;
  for (unsigned first = 0; first < count; first += size)
    filled |= try_filling(shrinker, blanks + first, count - first < size ? count - first : size);
  return filled;
}

Stop shrink(Judge *judge) {
  assert(judge->finding->fault);
  if (!judge->finding->solution.cells)
    return STOP_NONE;
  double allowed = fmax(timeouts_allowed * judge->brief.timeout, least_seconds_allowed);
  Shrinker shrinker = {judge, now() + allowed, STOP_NONE};
  fill_agreed_cells(&shrinker);
  for (unsigned size = count_blanks(judge->finding); size > 1; size = (size + 1) / 2)
    fill_in_parts(&shrinker, size);
  while (fill_in_parts(&shrinker, 1))
    ;
  return shrinker.stop;
}
