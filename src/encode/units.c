#include "encode/units.h"

void units_lay_out(Units *units, Puzzle puzzle) {
  if (is_cached(units->laid_out, puzzle))
    return;
  units->laid_out = cache_key(puzzle);
  units->shape = puzzle.grid.shape;
  units->has_boxes = is_square(units->shape) && has_boxes(puzzle);
  if (!is_square(units->shape))
    return;
  Shape shape = units->has_boxes ? units->shape : shape_of(1, units->shape.side);
  unsigned side = shape.side;
  for (unsigned unit = 0; unit < side; unit++) {
    unsigned top = unit / shape.box_height * shape.box_height;
    unsigned left = unit % shape.box_height * shape.box_width;
    for (unsigned i = 0; i < side; i++) {
      unsigned at = unit * side + i;
      units->row_of[at] = (uint8_t)unit;
      units->column_of[at] = (uint8_t)i;
      units->cells[at] = (uint16_t)at;
      units->cells[shape.cells + at] = (uint16_t)(i * side + unit);
      units->cells[2 * shape.cells + at] =
          (uint16_t)((top + i / shape.box_width) * side + left + i % shape.box_width);
      units->box_of[units->cells[2 * shape.cells + at]] = (uint8_t)unit;
    }
  }
}
