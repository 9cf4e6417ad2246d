#include "human/crossings.h"

typedef struct {
  unsigned from, into, digit; /* the digit's places in the first unit all lie in the second */
} Crossing;

/* Of these positions in `unit`, the ones whose cells are not in the unit `other`. */
static Digits outside_of(const Sheet *sheet, unsigned unit, Digits positions, unsigned other) {
  unsigned kind = other / sheet->side;
  Digits outside = 0;
  for (; positions; positions &= positions - 1)
    if (sheet->unit_of[sheet->cell_at[unit][lowest_digit(positions)]][kind] != other)
      outside |= positions & -positions;
  return outside;
}

/* Does losing the digit at these positions leave it one place in some unit? After pointing from a
 * box, that is sought in the other boxes along the line; after claiming, in the other lines. */
static bool gives_single(Deduction *deduction, Crossing at, Digits losing) {
  const Sheet *sheet = deduction->sheet;
  for (; losing; losing &= losing - 1) {
    unsigned unit =
        sheet->unit_of[sheet->cell_at[at.into][lowest_digit(losing)]][at.from / sheet->side];
    Digits left = outside_of(sheet, unit, places_of(sheet, unit, at.digit), at.into);
    if (one_digit(left)) {
      unsigned cell = sheet->cell_at[unit][lowest_digit(left)];
      conclude_fill(deduction, mark_of(cell, at.digit));
      tell(deduction, "In %u, the %d must be in %u. So in %u, only %c can hold %a.", at.from,
           at.digit, at.into, unit, cell, at.digit);
      return true;
    }
  }
  return false;
}

static bool use_crossing(Deduction *deduction, Crossing at, bool direct) {
  const Sheet *sheet = deduction->sheet;
  assert((at.from < sheet->side) != (at.into < sheet->side)); /* a box and a line */
  Digits losing = outside_of(sheet, at.into, places_of(sheet, at.into, at.digit), at.from);
  if (direct ? !gives_single(deduction, at, losing)
             : !conclude_remove(deduction, group_of(sheet, at.into, at.digit), losing))
    return false;
  if (!direct)
    tell(deduction, "In %u, the %d must be in %u, so %R.", at.from, at.digit, at.into);
  cite(deduction, group_of(sheet, at.from, at.digit), ~(Digits)0);
  return true;
}

/* A box is tried against rows and columns, and a line against boxes. */
static bool try_unit(Deduction *deduction, unsigned unit, bool direct) {
  const Sheet *sheet = deduction->sheet;
  bool is_box = unit < sheet->side;
  for (unsigned digit = 0; digit < sheet->side; digit++) {
    Digits places = places_of(sheet, unit, digit);
    if (!several_digits(places))
      continue;
    const uint8_t *first = sheet->unit_of[sheet->cell_at[unit][lowest_digit(places)]];
    const uint8_t *last = sheet->unit_of[sheet->cell_at[unit][63 - __builtin_clzll(places)]];
    for (unsigned kind = is_box ? ROW : BOX; kind <= (is_box ? COLUMN : BOX); kind++)
      if (first[kind] == last[kind] && !outside_of(sheet, unit, places, first[kind]) &&
          use_crossing(deduction, (Crossing){unit, first[kind], digit}, direct))
        return true;
  }
  return false;
}

bool find_crossing(Deduction *deduction, unsigned form) {
  unsigned side = deduction->sheet->side;
  unsigned first = form & CLAIMING ? side : 0, end = form & CLAIMING ? UNIT_KINDS * side : side;
  for (unsigned unit = first; unit < end; unit++)
    if (try_unit(deduction, unit, form & DIRECT))
      return true;
  return false;
}
