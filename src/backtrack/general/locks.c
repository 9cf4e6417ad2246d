#include "backtrack/general/locks.h"

#include <assert.h>

static void clear_second_units(Board *board, unsigned unit, unsigned digit, Digits places) {
  const Geometry *geometry = board->geometry;
  unsigned cell = geometry->cell_at[first_group_of(geometry, unit) + lowest_digit(places)];
  const Site *site = &geometry->sites[cell];
  for (unsigned i = 0; i < UNITS_OF_A_CELL; i++) {
    unsigned other = site->unit[i], group = site->first_group[i] + digit;
    Digits outside = board->members[group] & ~geometry->overlap[other][unit];
    if (outside && !(places & ~geometry->overlap[unit][other]))
      board_remove(board, group, outside);
  }
}

static inline void examine(Board *board, unsigned unit, unsigned first, unsigned digit) {
  Digits places = board->members[first + digit];
  if (several_digits(places) && !(places & ~board->geometry->nearby[first + lowest_digit(places)]))
    clear_second_units(board, unit, digit, places);
}

void find_all_locks(Board *board) {
  const Geometry *geometry = board->geometry;
  for (unsigned unit = 0; unit < geometry->units; unit++)
    for (unsigned digit = 0; digit < geometry->side; digit++)
      examine(board, unit, first_group_of(geometry, unit), digit);
}

void find_new_locks(Board *board, unsigned *seen) {
  assert(*seen <= board->trail_size);
  while (*seen < board->trail_size && !board->forced_count) {
    Candidate gone = board->trail[(*seen)++];
    const Site *site = &board->geometry->sites[gone.cell];
    for (unsigned i = 0; i < UNITS_OF_A_CELL; i++)
      examine(board, site->unit[i], site->first_group[i], gone.digit);
  }
}
