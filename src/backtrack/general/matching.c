/* Regin's filter (1994). Pair each cell of the unit with a digit of its own. Draw an arrow from
 * each cell to the cells that are paired with its other candidates. A cell can take such a digit
 * only if the displaced cells can pass digits round a cycle back to it. So a candidate stays only
 * if its arrow lies within a strongly connected component.
 *
 * The pairs are kept and repaired. They stay valid when the search goes back. */
#include "backtrack/general/matching.h"

#include <assert.h>

enum { TICKS_PER_UNIT = 4 };

typedef struct {
  const Digits *members, *places; /* of all groups, and of the unit's digits */
  const uint16_t *cells;
  Pairs *pairs;
} Unit;

static inline Digits digits_at(Unit unit, unsigned position) {
  return unit.members[unit.cells[position]];
}

static void swap_digits(Pairs *pairs, unsigned a, unsigned b) {
  uint8_t digit = pairs->digit_at[a];
  pairs->digit_at[a] = pairs->digit_at[b];
  pairs->digit_at[b] = digit;
  pairs->position_of[pairs->digit_at[a]] = (uint8_t)a;
  pairs->position_of[digit] = (uint8_t)b;
}

/* Pairs a position with one of its candidates, which another cell may have to give up for one of
 * its own, and so on. Returns the positions that have too few digits between them, or 0. */
static Digits repair(Unit unit, unsigned start) {
  Pairs *pairs = unit.pairs;
  if (unit.places[pairs->digit_at[start]] >> start & 1) /* an earlier repair saw to it */
    return 0;
  uint8_t queue[MAX_SIDE], taker[MAX_SIDE];
  Digits tried = 0, reached = digit_bit(start);
  queue[0] = (uint8_t)start;
  for (unsigned next = 0, size = 1; next < size; next++) {
    Digits digits = digits_at(unit, queue[next]) & ~tried;
    for (tried |= digits; digits; digits &= digits - 1) {
      unsigned digit = lowest_digit(digits), owner = pairs->position_of[digit];
      taker[owner] = queue[next];
      if (!(unit.places[digit] >> owner & 1)) {
        /* The owner has no use for it, so each cell on the way takes the digit of the next. */
        for (unsigned at = taker[owner]; at != owner; at = at == start ? owner : taker[at])
          swap_digits(pairs, at, owner);
        return 0;
      }
      queue[size++] = (uint8_t)owner;
      reached |= digit_bit(owner);
    }
  }
  return reached;
}

/* Some positions, and the digits that they are paired with. */
typedef struct {
  Digits positions, digits;
} Part;

/* All positions that the arrows lead to from one. */
static inline Part reach_from(Unit unit, unsigned start, Part whole) {
  Part part = {0, digit_bit(unit.pairs->digit_at[start])};
  for (Digits next = part.digits; next;) {
    unsigned position = unit.pairs->position_of[lowest_digit(next)];
    next = (next & (next - 1)) | (digits_at(unit, position) & ~part.digits);
    part.digits |= next;
    part.positions |= digit_bit(position);
    if (part.digits == whole.digits)
      return whole;
  }
  return part;
}

/* All positions from which the arrows lead to one. */
static inline Part reach_to(Unit unit, unsigned start, Part whole) {
  Part part = {digit_bit(start), 0};
  for (Digits next = part.positions; next;) {
    unsigned digit = unit.pairs->digit_at[lowest_digit(next)];
    next = (next & (next - 1)) | (unit.places[digit] & ~part.positions);
    part.positions |= next;
    part.digits |= digit_bit(digit);
    if (part.positions == whole.positions)
      return whole;
  }
  return part;
}

/* The cells that the arrows lead to from some cell have only their own digits as candidates. That
 * is a naked subset, and no other cell can have those digits. Likewise, the cells from which the
 * arrows lead to it are a hidden subset, and can hold no other digits. If the two are the same,
 * there is nothing to rule out. A new subset can only arise at a cell that has lost a candidate. */
static void filter(Board *board, Unit unit, unsigned first_group, Part open, Digits changed) {
  while (changed) {
    Part out = reach_from(unit, lowest_digit(changed), open);
    Part in = reach_to(unit, lowest_digit(changed), open);
    if (in.positions != out.positions) {
      for (Digits left = out.digits; left; left &= left - 1)
        board_remove(board, first_group + lowest_digit(left), ~out.positions);
      for (Digits left = in.positions; left; left &= left - 1)
        board_remove(board, unit.cells[lowest_digit(left)], ~in.digits);
    }
    Part component = {in.positions & out.positions, in.digits & out.digits};
    assert(component.positions >> lowest_digit(changed) & 1);
    changed &= ~component.positions;
    open = (Part){open.positions & ~component.positions, open.digits & ~component.digits};
  }
}

static void examine(Matching *matching, Board *board, unsigned index) {
  unsigned first = first_group_of(board->geometry, index);
  Unit unit = {board->members, &board->members[first], &board->geometry->cell_at[first],
               &matching->pairs[index]};
  Digits changed = matching->changed[index], loose = 0;
  Part open = {0, 0};
  matching->changed[index] = 0;
  board->ticks += TICKS_PER_UNIT;
  for (unsigned position = board->geometry->side; position--;) { /* without branches */
    Digits digits = digits_at(unit, position), is_open = several_digits(digits);
    loose = 2 * loose + (~digits >> unit.pairs->digit_at[position] & 1);
    open.positions = 2 * open.positions + is_open;
    open.digits |= digits & -is_open;
  }
  for (; loose && !board->failed; loose &= loose - 1)
    for (Digits crowded = repair(unit, lowest_digit(loose)); crowded; crowded &= crowded - 1)
      board_fail(board, unit.cells[lowest_digit(crowded)]);
  if (!board->failed)
    filter(board, unit, first, open, changed & open.positions);
}

static void note_changes(Matching *matching, const Board *board) {
  unsigned due = matching->due_count;
  for (unsigned at = matching->seen; at < board->trail_size; at++) {
    const Site *site = &board->geometry->sites[board->trail[at].cell];
    for (unsigned i = 0; i < UNITS_OF_A_CELL; i++) {
      unsigned unit = site->unit[i];
      matching->due[due] = (uint8_t)unit;
      due += !matching->changed[unit];
      matching->changed[unit] |= digit_bit(site->position[i]);
    }
  }
  matching->due_count = due;
  matching->seen = board->trail_size;
}

void matching_run(Matching *matching, Board *board) {
  assert(!board->forced_count && matching->seen <= board->trail_size);
  note_changes(matching, board);
  while (matching->due_count && !board->failed && board->trail_size == matching->seen)
    examine(matching, board, matching->due[--matching->due_count]);
}

void matching_undo(Matching *matching, unsigned trail_size) {
  matching->seen = trail_size;
  while (matching->due_count)
    matching->changed[matching->due[--matching->due_count]] = 0;
}

void matching_start(Matching *matching, const Board *board) {
  matching->seen = board->trail_size;
  unsigned side = board->geometry->side;
  matching->due_count = board->geometry->units;
  for (unsigned unit = 0; unit < matching->due_count; unit++) {
    for (unsigned i = 0; i < side; i++)
      matching->pairs[unit].digit_at[i] = matching->pairs[unit].position_of[i] = (uint8_t)i;
    matching->changed[unit] = digit_bit(side) - 1;
    matching->due[unit] = (uint8_t)unit;
  }
}
