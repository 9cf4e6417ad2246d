#include "backtrack/general/board.h"

#include <assert.h>

/* Without a branch: whether a group is forced is anyone's guess. */
static inline unsigned leave(Board *board, unsigned forced, unsigned group, unsigned position) {
  Digits left = board->members[group] ^= digit_bit(position);
  board->forced[forced] = (uint16_t)group;
  return forced + !several_digits(left);
}

static inline void rule_out(Board *board, unsigned cell, unsigned digit) {
  const Site *site = &board->geometry->sites[cell];
  board->trail[board->trail_size++] = (Candidate){(uint16_t)cell, (uint16_t)digit};
  unsigned forced = leave(board, board->forced_count, cell, digit);
  for (unsigned i = 0; i < UNITS_OF_A_CELL; i++)
    forced = leave(board, forced, site->first_group[i] + digit, site->position[i]);
  board->forced_count = forced;
}

static inline void remove_digits(Board *board, unsigned cell, Digits digits) {
  for (digits &= board->members[cell]; digits; digits &= digits - 1)
    rule_out(board, cell, lowest_digit(digits));
}

static inline void remove_places(Board *board, unsigned first, unsigned digit, Digits places) {
  const uint16_t *cells = &board->geometry->cell_at[first];
  for (places &= board->members[first + digit]; places; places &= places - 1)
    rule_out(board, cells[lowest_digit(places)], digit);
}

void board_rule_out(Board *board, Candidate candidate) {
  assert(is_candidate(board, candidate));
  rule_out(board, candidate.cell, candidate.digit);
}

void board_remove(Board *board, unsigned group, Digits members) {
  unsigned first = board->geometry->first_group[group];
  if (group < board->geometry->cells)
    remove_digits(board, group, members);
  else
    remove_places(board, first, group - first, members);
}

/* The candidate's own groups come down to one member too, but have nothing left to force. A spare
 * bit keeps each from being listed as forced meanwhile. */
void board_place(Board *board, Candidate candidate) {
  const Digits spare = digit_bit(63);
  const Site *site = &board->geometry->sites[candidate.cell];
  Digits *members = board->members, kept = digit_bit(candidate.digit);
  members[candidate.cell] |= spare;
  remove_digits(board, candidate.cell, ~(kept | spare));
  members[candidate.cell] = kept;
  for (unsigned i = 0; i < UNITS_OF_A_CELL; i++) {
    unsigned group = site->first_group[i] + candidate.digit;
    kept = digit_bit(site->position[i]);
    members[group] |= spare;
    remove_places(board, site->first_group[i], candidate.digit, ~(kept | spare));
    members[group] = kept;
  }
}

void board_settle(Board *board) {
  for (unsigned next = 0; next < board->forced_count && !board->failed; next++) {
    unsigned group = board->forced[next];
    if (board->members[group])
      board_place(board, first_member(board, group));
    else
      board_fail(board, group);
  }
  board->forced_count = 0;
}

static inline void admit(Board *board, Candidate candidate) {
  const Site *site = &board->geometry->sites[candidate.cell];
  board->members[candidate.cell] |= digit_bit(candidate.digit);
  for (unsigned i = 0; i < UNITS_OF_A_CELL; i++)
    board->members[site->first_group[i] + candidate.digit] |= digit_bit(site->position[i]);
}

void board_undo(Board *board, unsigned trail_size) {
  assert(trail_size <= board->trail_size);
  board->ticks += board->trail_size - trail_size;
  for (unsigned i = trail_size; i < board->trail_size; i++)
    admit(board, board->trail[i]);
  board->trail_size = trail_size;
  board->failed = false;
  board->blamed_count = board->forced_count = 0;
}

/* Returns false if a unit has the same given twice. */
static bool collect_givens(const Geometry *geometry, Grid candidates, Digits *givens) {
  Digits repeated = 0;
  for (unsigned cell = 0; cell < geometry->cells; cell++) {
    const Site *site = &geometry->sites[cell];
    Digits digits = grid_get(candidates, cell), given = several_digits(digits) ? 0 : digits;
    for (unsigned i = 0; i < UNITS_OF_A_CELL; i++) {
      repeated |= givens[site->unit[i]] & given;
      givens[site->unit[i]] |= given;
    }
  }
  return !repeated;
}

static inline void list_if_forced(Board *board, unsigned group) {
  board->forced[board->forced_count] = (uint16_t)group;
  board->forced_count += !several_digits(board->members[group]);
}

/* What the givens take from their peers never enters the board, and so they force nothing. */
void board_load(Board *board, const Geometry *geometry, Grid candidates) {
  Digits givens[MAX_UNITS] = {0}, all = all_digits(candidates.shape);
  board->geometry = geometry;
  board->trail_size = 0;
  board_undo(board, 0);
  memset(board->members, 0, geometry->groups * sizeof(Digits));
  board->failed = !collect_givens(geometry, candidates, givens);
  for (unsigned cell = 0; cell < geometry->cells; cell++) {
    Digits digits = grid_get(candidates, cell), taken = 0;
    bool given = one_digit(digits);
    for (unsigned i = 0; i < UNITS_OF_A_CELL; i++)
      taken |= givens[geometry->sites[cell].unit[i]];
    for (digits &= given ? all : ~taken; digits; digits &= digits - 1)
      admit(board, (Candidate){(uint16_t)cell, (uint16_t)lowest_digit(digits)});
    if (!given)
      list_if_forced(board, cell);
  }
  for (unsigned unit = 0; unit < geometry->units; unit++)
    for (Digits missing = all & ~givens[unit]; missing; missing &= missing - 1)
      list_if_forced(board, first_group_of(geometry, unit) + lowest_digit(missing));
  board->ticks += geometry->groups / 4;
}
