/* The encoder's own table of rows, columns and boxes, which are called units. The backtracker has
 * another, so that a mistake in one cannot fool both engines. */
#pragma once

#include "puzzle/puzzle.h"

#include <assert.h>

/* Units 0 to side - 1 are the rows. The columns follow, then the boxes. A grid without boxes
 * repeats its rows in their place, so that code may look up a cell's box without asking whether
 * there is one. unit_count leaves those out.
 *
 * Only a square has units. For any other shape, see rules/outline.h. */
typedef struct {
  CacheKey laid_out;
  Shape shape;
  bool has_boxes;
  uint16_t cells[3 * MAX_CELLS];
  uint8_t row_of[MAX_CELLS], column_of[MAX_CELLS], box_of[MAX_CELLS];
} Units;

void units_lay_out(Units *units, Puzzle puzzle);

static inline unsigned unit_count(const Units *units) {
  return is_square(units->shape) ? (units->has_boxes ? 3 : 2) * units->shape.side : 0;
}

static inline bool is_box(const Units *units, unsigned unit) {
  return unit >= 2 * units->shape.side;
}

static inline const uint16_t *unit_cells(const Units *units, unsigned unit) {
  assert(unit < 3 * units->shape.side);
  return units->cells + (size_t)unit * units->shape.side;
}

/* The rows, or the columns, that run through the same boxes; on 9x9, three lines through three
 * boxes. Each line has `triad_size` cells in each box. */
typedef struct {
  unsigned first_unit, lines, triad_size;
} Band;

enum { MAX_BOX_EDGE = MAX_SIDE / 2 };

/* The band that starts with this row or column. */
static inline Band band_at(const Units *units, unsigned unit) {
  assert(units->has_boxes && !is_box(units, unit));
  Shape shape = units->shape;
  return unit < shape.side ? (Band){unit, shape.box_height, shape.box_width}
                           : (Band){unit, shape.box_width, shape.box_height};
}

static inline bool share_a_line(const Units *units, unsigned a, unsigned b) {
  return units->row_of[a] == units->row_of[b] || units->column_of[a] == units->column_of[b];
}
