/* First each open cell is seated on a digit of its own. If that fails, the unit cannot be filled.
 * Otherwise, start from a digit, add the candidates of the cell that sits on it, then those of the
 * cells that sit on these, and so on. The digits reached are a Hall set, since just as many cells
 * sit on them and can take no others. For cells with 12, 12 and 123, the digit 1 leads to the set
 * 12, which leaves only 3 for the third cell. */
#include "encode/hall.h"

/* A different digit for each of some cells. */
typedef struct {
  const Digits *cells;
  Digits taken, tried;
  uint8_t owner[MAX_SIDE]; /* the cell that has taken a digit */
} Seating;

/* Finds the cell a digit, if need be by moving others on (Kuhn, 1955). */
/* NOLINTNEXTLINE(misc-no-recursion): at most as deep as there are digits */
static bool seat(Seating *seating, unsigned cell) {
  Digits vacant = seating->cells[cell] & ~seating->taken;
  if (vacant) {
    seating->taken |= digit_bit(lowest_digit(vacant));
    seating->owner[lowest_digit(vacant)] = (uint8_t)cell;
    return true;
  }
  Digits untried = seating->cells[cell] & ~seating->tried;
  seating->tried |= untried;
  for (; untried; untried &= untried - 1)
    if (seat(seating, seating->owner[lowest_digit(untried)])) {
      seating->owner[lowest_digit(untried)] = (uint8_t)cell;
      return true;
    }
  return false;
}

/* The digits of the smallest Hall set that has this one. `sets` holds the answers for lower digits,
 * which saves following those again. */
static Digits hall_set_of(const Seating *seating, unsigned digit, const Digits *sets) {
  Digits set = digit_bit(digit);
  for (Digits followed = 0; set != followed && set != seating->taken;) {
    unsigned next = lowest_digit(set & ~followed);
    assert(seating->taken & digit_bit(next)); /* or it has no owner */
    set |= next < digit ? sets[next] : seating->cells[seating->owner[next]];
    followed |= next < digit ? sets[next] : digit_bit(next);
  }
  return set;
}

bool narrow_to_hall_sets(Digits *cells, unsigned side) {
  Seating seating = {.cells = cells};
  for (unsigned cell = 0; cell < side; cell++) {
    seating.tried = 0;
    if (several_digits(cells[cell]) && !seat(&seating, cell))
      return false;
  }
  Digits sets[MAX_SIDE];
  for (Digits rest = seating.taken; rest; rest &= rest - 1)
    sets[lowest_digit(rest)] = hall_set_of(&seating, lowest_digit(rest), sets);
  for (Digits rest = seating.taken; rest; rest &= rest - 1) {
    Digits set = sets[lowest_digit(rest)];
    for (Digits outside = seating.taken & ~set; outside; outside &= outside - 1)
      cells[seating.owner[lowest_digit(outside)]] &= ~set;
  }
  return true;
}
