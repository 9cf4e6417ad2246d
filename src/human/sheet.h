/* A person's sheet of paper: the digits written in, and the candidates of the other cells.
 *
 * The techniques think in groups. A group is a set of candidates of which exactly one is right:
 * either the digits that one cell can hold, or the places that one digit has in one unit. Its
 * members are the bits of a Digits. If the 7 of row 2 fits only in columns 1 and 4, then that
 * group's members are bits 0 and 3. Once its digit is written in, a group has no members. */
#pragma once

#include "puzzle/grid.h"

typedef enum { BOX, ROW, COLUMN, UNIT_KINDS } UnitKind;

/* A pencil mark: one candidate of one cell. */
typedef struct {
  uint16_t cell, digit;
} Mark;

typedef struct {
  Shape shape;
  unsigned side, empty_cells;
  Digits members[(UNIT_KINDS + 1) * MAX_CELLS]; /* by group: a cell, or see group_of */
  Digits filled[MAX_CELLS];                     /* the digit that is written in, or 0 */
  Digits empty[UNIT_KINDS * MAX_SIDE];          /* the positions of each unit that are not filled */

  /* The boxes are units 0 to side - 1, then come the rows, then the columns. A position counts a
   * unit's cells in reading order. */
  uint16_t cell_at[UNIT_KINDS * MAX_SIDE][MAX_SIDE];
  uint8_t unit_of[MAX_CELLS][UNIT_KINDS], position_of[MAX_CELLS][UNIT_KINDS];
  uint8_t unit_of_group[(UNIT_KINDS + 1) * MAX_CELLS];
} Sheet;

/* Starts anew on a puzzle. Zero the sheet before its first use. */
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

static inline bool has_candidate(const Sheet *sheet, Mark mark) {
  return sheet->members[mark.cell] >> mark.digit & 1;
}

/* The candidate that a group's member stands for. */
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
