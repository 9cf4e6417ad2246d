#include "backtrack/general/board.h"

/* Takes a member from a group, and lists the group if that forces it. It always writes to the list
 * and only sometimes counts the entry, because a branch here would be hard to predict. */
static inline unsigned leave(Board *board, unsigned forced, unsigned group, unsigned position) {
  Digits left = board->members[group] ^= digit_bit(position);
  board->forced[forced] = (uint16_t)group;
  return forced + !several_digits(left);
}

/* Takes the candidates on the trail from `first` on out of their four groups. */
static inline void leave_groups(Board *board, unsigned first) {
  unsigned forced = board->forced_count;
  for (unsigned at = first, end = board->trail_size; at < end; at++) {
    Candidate gone = board->trail[at];
    Site site = board->geometry->sites[gone.cell];
    assert(is_candidate(board, gone));
    forced = leave(board, forced, gone.cell, gone.digit);
    for (unsigned i = 0; i < UNITS_OF_A_CELL; i++)
      forced = leave(board, forced, site.first_group[i] + gone.digit, site.position[i]);
  }
  board->forced_count = forced;
}

void board_rule_out(Board *board, Candidate candidate) {
  board->trail[board->trail_size++] = candidate;
  leave_groups(board, board->trail_size - 1);
}

void board_remove(Board *board, unsigned group, Digits members) {
  for (members &= board->members[group]; members; members &= members - 1)
    board_rule_out(board, member_of(board->geometry, group, lowest_digit(members)));
}

/* Puts the rivals of a candidate on the trail: other digits of its cell, or with `cells` other
 * places in a unit. There are seldom more than four. So it always writes four, and counts only the
 * real ones, which saves a mispredicted branch. */
static inline void list_rivals(Board *board, Candidate candidate, Digits rivals,
                               const uint16_t *cells) {
  unsigned size = board->trail_size;
  do
    for (int i = 0; i < 4; i++, rivals &= rivals - 1) {
      uint16_t at = (uint16_t)lowest_digit(rivals | digit_bit(MAX_SIDE));
      board->trail[size] =
          cells ? (Candidate){cells[at], candidate.digit} : (Candidate){candidate.cell, at};
      size += rivals != 0;
    }
  while (rivals);
  board->trail_size = size;
}

/* A placed candidate's own groups come down to one member too, but have nothing left to force. A
 * spare bit in each, set before and cleared after, keeps them off the list. */
static inline void flip_spare_bits(Board *board, Candidate candidate) {
  const Site *site = &board->geometry->sites[candidate.cell];
  board->members[candidate.cell] ^= digit_bit(63);
  for (unsigned i = 0; i < UNITS_OF_A_CELL; i++)
    board->members[site->first_group[i] + candidate.digit] ^= digit_bit(63);
}

void board_place(Board *board, Candidate candidate) {
  assert(is_candidate(board, candidate));
  const Geometry *geometry = board->geometry;
  const Site *site = &geometry->sites[candidate.cell];
  Digits digits = board->members[candidate.cell] & ~digit_bit(candidate.digit);
  Digits places[UNITS_OF_A_CELL];
  for (unsigned i = 0; i < UNITS_OF_A_CELL; i++)
    places[i] =
        board->members[site->first_group[i] + candidate.digit] & ~digit_bit(site->position[i]);
  /* The row and the column already have the box's cells that lie in them. */
  places[IN_BOX] &= ~geometry->nearby[site->first_group[IN_BOX] + site->position[IN_BOX]];
  if (!(digits | places[IN_ROW] | places[IN_COLUMN] | places[IN_BOX]))
    return;
  unsigned first = board->trail_size;
  list_rivals(board, candidate, digits, NULL);
  for (unsigned i = 0; i < UNITS_OF_A_CELL; i++)
    list_rivals(board, candidate, places[i], &geometry->cell_at[site->first_group[i]]);
  flip_spare_bits(board, candidate);
  leave_groups(board, first);
  flip_spare_bits(board, candidate);
}

unsigned board_settle(Board *board) {
  unsigned next = 0;
  for (; next < board->forced_count && !board->failed; next++) {
    unsigned group = board->forced[next];
    if (board->members[group])
      board_place(board, first_member(board, group));
    else
      board_fail(board, group);
  }
  board->forced_count = 0;
  return next;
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

/* A digit that a given rules out is never put on the board. So the givens need not be placed. */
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
