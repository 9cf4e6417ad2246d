#include "human/subsets.h"

/* Each technique has a square of bits: cells by digits, digits by positions, or for one digit rows
 * by columns. This walks the ways to choose `size` of its rows whose bits all lie in `size`
 * columns. */
typedef struct {
  const Digits *bits;
  unsigned size, depth;
  Digits rows, columns; /* the current choice */
  /* At each depth: the rows still to try, and the rows and columns of the choice before it. */
  Digits untried[LARGEST_SUBSET], chosen[LARGEST_SUBSET], covered[LARGEST_SUBSET];
} Choices;

static inline bool has_at_most(Digits bits, unsigned count) {
  for (; count; count--)
    bits &= bits - 1;
  return !bits;
}

/* Gives no choices if fewer than `least_open` rows have bits. With five open cells, for instance, a
 * naked triple leaves a hidden pair in the other two, and that easier step was found first. */
static Choices choices_in(const Digits *bits, unsigned side, unsigned size, unsigned least_open) {
  assert(size >= 2 && size <= LARGEST_SUBSET);
  Digits small = 0;
  unsigned open = 0;
  for (unsigned row = 0; row < side; row++) {
    open += bits[row] != 0;
    small |= (Digits)(bits[row] && has_at_most(bits[row], size)) << row;
  }
  return (Choices){.bits = bits, .size = size, .untried = {open < least_open ? 0 : small}};
}

static bool next_choice(Choices *at) {
  for (;;) {
    while (!at->untried[at->depth])
      if (!at->depth--)
        return false;
    unsigned depth = at->depth, row = lowest_digit(at->untried[depth]);
    at->untried[depth] &= at->untried[depth] - 1;
    at->rows = at->chosen[depth] | digit_bit(row);
    at->columns = at->covered[depth] | at->bits[row];
    if (!has_at_most(at->columns, at->size))
      continue;
    if (depth + 1 == at->size)
      return true;
    at->untried[++at->depth] = at->untried[depth];
    at->chosen[at->depth] = at->rows;
    at->covered[at->depth] = at->columns;
  }
}

static void cite_cells(Deduction *deduction, unsigned unit, Digits positions, Digits digits) {
  for (; positions; positions &= positions - 1)
    cite(deduction, deduction->sheet->cell_at[unit][lowest_digit(positions)], digits);
}

bool find_naked_subset(Deduction *deduction, unsigned form) {
  const Sheet *sheet = deduction->sheet;
  for (unsigned unit = 0; unit < UNIT_KINDS * sheet->side; unit++) {
    Digits digits[MAX_SIDE];
    for (unsigned i = 0; i < sheet->side; i++)
      digits[i] = sheet->members[sheet->cell_at[unit][i]];
    for (Choices at = choices_in(digits, sheet->side, form, 2 * form); next_choice(&at);) {
      bool any = false;
      for (Digits left = at.columns; left; left &= left - 1)
        any |= conclude_remove(deduction, group_of(sheet, unit, lowest_digit(left)), ~at.rows);
      if (!any)
        continue;
      cite_cells(deduction, unit, at.rows, at.columns);
      tell(deduction, "In %u, %P can only hold %D, and so use those up: %R.", unit, unit, at.rows,
           at.columns);
      return true;
    }
  }
  return false;
}

static Choices hidden_subsets_in(const Sheet *sheet, unsigned unit, unsigned size) {
  return choices_in(&sheet->members[group_of(sheet, unit, 0)], sheet->side, size, 2 * size);
}

bool find_hidden_subset(Deduction *deduction, unsigned form) {
  const Sheet *sheet = deduction->sheet;
  for (unsigned unit = 0; unit < UNIT_KINDS * sheet->side; unit++)
    for (Choices at = hidden_subsets_in(sheet, unit, form); next_choice(&at);) {
      bool any = false;
      for (Digits left = at.columns; left; left &= left - 1)
        any |= conclude_remove(deduction, sheet->cell_at[unit][lowest_digit(left)], ~at.rows);
      if (!any)
        continue;
      cite_cells(deduction, unit, at.columns, at.rows);
      tell(deduction, "In %u, %D fit only in %P, and so fill those cells: %R.", unit, at.rows, unit,
           at.columns);
      return true;
    }
  return false;
}

bool find_direct_hidden_subset(Deduction *deduction, unsigned form) {
  const Sheet *sheet = deduction->sheet;
  for (unsigned unit = 0; unit < UNIT_KINDS * sheet->side; unit++) {
    const Digits *places = &sheet->members[group_of(sheet, unit, 0)];
    for (Choices at = choices_in(places, sheet->side, form, form + 1); next_choice(&at);)
      for (unsigned digit = 0; digit < sheet->side; digit++) {
        Digits left = places[digit] & ~at.columns;
        if (!one_digit(left))
          continue;
        unsigned cell = sheet->cell_at[unit][lowest_digit(left)];
        conclude_fill(deduction, mark_of(cell, digit));
        cite_cells(deduction, unit, at.columns, at.rows);
        tell(deduction, "In %u, %D fit only in %P. That leaves only %c for the %d.", unit, at.rows,
             unit, at.columns, cell, digit);
        return true;
      }
  }
  return false;
}

static bool find_fish_of(Deduction *deduction, unsigned digit, UnitKind kind, unsigned size) {
  const Sheet *sheet = deduction->sheet;
  unsigned side = sheet->side, across = ROW + COLUMN - kind;
  Digits places[MAX_SIDE];
  for (unsigned i = 0; i < side; i++)
    places[i] = places_of(sheet, kind * side + i, digit);
  for (Choices at = choices_in(places, side, size, 2 * size); next_choice(&at);) {
    bool any = false;
    for (Digits left = at.columns; left; left &= left - 1)
      any |= conclude_remove(deduction, group_of(sheet, across * side + lowest_digit(left), digit),
                             ~at.rows);
    if (!any)
      continue;
    for (Digits left = at.rows; left; left &= left - 1)
      cite(deduction, group_of(sheet, kind * side + lowest_digit(left), digit), at.columns);
    tell(deduction, "In %U, the %d fits only in %U, and so uses those up: %R.", kind, at.rows,
         digit, across, at.columns);
    return true;
  }
  return false;
}

bool find_fish(Deduction *deduction, unsigned form) {
  for (unsigned digit = 0; digit < deduction->sheet->side; digit++)
    if (find_fish_of(deduction, digit, ROW, form) || find_fish_of(deduction, digit, COLUMN, form))
      return true;
  return false;
}
