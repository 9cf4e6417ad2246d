#include "human/sheet.h"

#include <assert.h>

static void lay_out(Sheet *sheet, Shape shape) {
  unsigned side = shape.side, height = shape.box_height, width = shape.box_width;
  sheet->shape = shape;
  sheet->side = side;
  for (unsigned cell = 0; cell < shape.cells; cell++) {
    unsigned row = cell / side, column = cell % side;
    unsigned units[] = {
        [BOX] = row / height * height + column / width, [ROW] = row, [COLUMN] = column};
    unsigned positions[] = {
        [BOX] = row % height * width + column % width, [ROW] = column, [COLUMN] = row};
    for (unsigned kind = 0; kind < UNIT_KINDS; kind++) {
      unsigned unit = kind * side + units[kind];
      sheet->unit_of[cell][kind] = (uint8_t)unit;
      sheet->position_of[cell][kind] = (uint8_t)positions[kind];
      sheet->cell_at[unit][positions[kind]] = (uint16_t)cell;
      sheet->unit_of_group[group_of(sheet, unit, positions[kind])] = (uint8_t)unit;
    }
  }
}

/* A candidate is a member of four groups, which have to stay in step. */
static void toggle(Sheet *sheet, Mark mark) {
  sheet->members[mark.cell] ^= digit_bit(mark.digit);
  for (unsigned kind = 0; kind < UNIT_KINDS; kind++)
    sheet->members[group_of(sheet, sheet->unit_of[mark.cell][kind], mark.digit)] ^=
        digit_bit(sheet->position_of[mark.cell][kind]);
}

void sheet_remove(Sheet *sheet, Mark mark) {
  if (has_candidate(sheet, mark))
    toggle(sheet, mark);
}

void sheet_fill(Sheet *sheet, Mark mark) {
  assert(has_candidate(sheet, mark) && !sheet->filled[mark.cell]);
  while (sheet->members[mark.cell])
    toggle(sheet, mark_of(mark.cell, lowest_digit(sheet->members[mark.cell])));
  for (unsigned kind = 0; kind < UNIT_KINDS; kind++) {
    unsigned unit = sheet->unit_of[mark.cell][kind];
    for (Digits left = places_of(sheet, unit, mark.digit); left; left &= left - 1)
      toggle(sheet, mark_of(sheet->cell_at[unit][lowest_digit(left)], mark.digit));
    sheet->empty[unit] &= ~digit_bit(sheet->position_of[mark.cell][kind]);
  }
  sheet->filled[mark.cell] = digit_bit(mark.digit);
  sheet->empty_cells--;
}

void sheet_load(Sheet *sheet, Grid puzzle) {
  Digits givens[UNIT_KINDS * MAX_SIDE] = {0};
  assert(puzzle.shape.box_height > 1); /* only a jigsaw has no boxes */
  if (!same_shape(sheet->shape, puzzle.shape))
    lay_out(sheet, puzzle.shape);
  memset(sheet->members, 0, (size_t)(UNIT_KINDS + 1) * puzzle.shape.cells * sizeof(Digits));
  memset(sheet->empty, 0, sizeof sheet->empty);
  sheet->empty_cells = 0;
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++) {
    sheet->filled[cell] = one_digit(grid_get(puzzle, cell)) ? grid_get(puzzle, cell) : 0;
    for (unsigned kind = 0; kind < UNIT_KINDS; kind++)
      givens[sheet->unit_of[cell][kind]] |= sheet->filled[cell];
  }
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++) {
    Digits digits = grid_get(puzzle, cell);
    if (sheet->filled[cell])
      continue;
    for (unsigned kind = 0; kind < UNIT_KINDS; kind++) {
      digits &= ~givens[sheet->unit_of[cell][kind]];
      sheet->empty[sheet->unit_of[cell][kind]] |= digit_bit(sheet->position_of[cell][kind]);
    }
    for (; digits; digits &= digits - 1)
      toggle(sheet, mark_of(cell, lowest_digit(digits)));
    sheet->empty_cells++;
  }
}
