/* A person's sheet of paper: the digits written in, and the candidates of the other cells.
 *
 * A group is a set of candidates of which exactly one holds: the digits of a cell, or the places of
 * a digit in a unit. Its members are bits, for digits or for positions. It is empty once it is
 * settled. */
#pragma once

#include "puzzle/grid.h"

typedef enum { BOX, ROW, COLUMN, UNIT_KINDS } UnitKind;

typedef struct {
  uint16_t cell, digit;
} Mark;

typedef struct {
  Shape shape;
  unsigned side, empty_cells;
  Digits members[(UNIT_KINDS + 1) * MAX_CELLS]; /* the cells' groups, then each unit's */
  Digits filled[MAX_CELLS];
  Digits empty[UNIT_KINDS * MAX_SIDE]; /* the positions of each unit that are not filled */

  /* Unit `kind * side + i` is the ith of its kind. */
  uint16_t cell_at[UNIT_KINDS * MAX_SIDE][MAX_SIDE];
  uint8_t unit_of[MAX_CELLS][UNIT_KINDS], position_of[MAX_CELLS][UNIT_KINDS];
  uint8_t unit_of_group[(UNIT_KINDS + 1) * MAX_CELLS];
} Sheet;

/* A zeroed sheet is ready for this, any number of times. */
void sheet_load(Sheet *sheet, Grid puzzle);

void sheet_remove(Sheet *sheet, Mark mark);
void sheet_fill(Sheet *sheet, Mark mark);

static inline unsigned group_of(const Sheet *sheet, unsigned unit, unsigned digit) {
  return sheet->shape.cells + unit * sheet->side + digit;
}

static inline Digits places_of(const Sheet *sheet, unsigned unit, unsigned digit) {
  return sheet->members[group_of(sheet, unit, digit)];
}

static inline Mark mark_of(unsigned cell, unsigned digit) {
  return (Mark){(uint16_t)cell, (uint16_t)digit};
}

static inline Mark member_mark(const Sheet *sheet, unsigned group, unsigned position) {
  if (group < sheet->shape.cells)
    return mark_of(group, position);
  unsigned unit = sheet->unit_of_group[group];
  return mark_of(sheet->cell_at[unit][position], group - group_of(sheet, unit, 0));
}

static inline bool has_two(Digits members) { return one_digit(members & (members - 1)); }

static inline bool see_each_other(const Sheet *sheet, unsigned a, unsigned b) {
  const uint8_t *first = sheet->unit_of[a], *second = sheet->unit_of[b];
  return a != b && (first[BOX] == second[BOX] || first[ROW] == second[ROW] ||
                    first[COLUMN] == second[COLUMN]);
}
