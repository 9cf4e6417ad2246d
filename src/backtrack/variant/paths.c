#include "backtrack/variant/paths.h"

#include "backtrack/variant/sweep.h"
#include "backtrack/variant/wiring.h"

#include <math.h>

bool paths_start(Paths *paths, Puzzle puzzle) {
  if (!network_build(&paths->network, puzzle))
    return false;
  read_candidates(&paths->network, puzzle.grid, paths->start);
  paths->work = 0;
  return boards_start(&paths->boards, &paths->network);
}

void paths_free(Paths *paths) {
  boards_free(&paths->boards);
  network_free(&paths->network);
}

/* Takes the first open cell with the fewest digits, and places one of those at random. Returns how
 * many it had. */
static unsigned place_at_random(Paths *paths, int lane, Random *random) {
  Pack *cells = paths->boards.cells;
  int narrowest = 0;
  unsigned fewest = MAX_VARIANT_SIDE + 1;
  for (int cell = 0; cell < paths->network.cell_count && fewest > 2; cell++)
    if (several_digits(cells[cell][lane]) && count_digits(cells[cell][lane]) < fewest) {
      fewest = count_digits(cells[cell][lane]);
      narrowest = cell;
    }
  assert(fewest <= MAX_VARIANT_SIDE);
  Digits digits = cells[narrowest][lane];
  for (unsigned skipped = random_below(random, fewest); skipped; skipped--)
    digits &= digits - 1;
  cells[narrowest][lane] = (uint16_t)digit_bit(lowest_digit(digits));
  return fewest;
}

size_t follow_paths(Paths *paths, Random *random, double log_weights[PACK_LANES]) {
  Boards *boards = &paths->boards;
  int full = paths->network.cell_count;
  double log_choices[PACK_LANES] = {0};
  size_t hits = 0;
  for (int lane = 0; lane < PACK_LANES; lane++)
    load_lane(boards, lane, paths->start, full);
  for (Pack before = in_every_lane(UINT16_MAX); any_lane(~boards->dead);) {
    Pack candidates = sweep(boards, &paths->network);
    for (int lane = 0; lane < PACK_LANES; lane++) {
      if (boards->dead[lane] || candidates[lane] != before[lane])
        continue; /* it has failed, or is not yet at rest */
      if (candidates[lane] == full) {
        log_weights[hits++] = log_choices[lane];
        boards->dead[lane] = UINT16_MAX;
      } else {
        log_choices[lane] += log10(place_at_random(paths, lane, random));
      }
    }
    before = candidates;
    paths->work += (uint64_t)full / 4;
  }
  return hits;
}
