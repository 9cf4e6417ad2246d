#include "puzzle/grid.h"

#include "base/parse.h"

#include <assert.h>

bool shape_for_side(unsigned side, Shape *shape) {
  for (unsigned height = 7; height > 1 && side <= MAX_SIDE; height--)
    if (height * height <= side && side % height == 0) {
      *shape = shape_of(height, side / height);
      return true;
    }
  return false;
}

bool has_unusual_boxes(Shape shape) {
  Shape usual;
  return shape_for_side(shape.side, &usual) && !same_shape(shape, usual);
}

bool parse_box(const char *text, Shape *box) {
  uint64_t height, width;
  if (!parse_pair(text, "xX", &height, &width) || height < 2 || width < 2 || height > MAX_SIDE ||
      width > MAX_SIDE / height)
    return false;
  *box = shape_of((unsigned)height, (unsigned)width);
  return true;
}

int grid_compare(Grid a, Grid b) {
  assert(a.shape.side == b.shape.side);
  for (unsigned cell = 0; cell < a.shape.cells; cell++)
    if (grid_get(a, cell) != grid_get(b, cell))
      return grid_get(a, cell) < grid_get(b, cell) ? -1 : 1;
  return 0;
}

void grid_fill(Grid grid, Digits digits) {
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    grid_set(grid, cell, digits);
}

unsigned count_givens(Grid grid) {
  unsigned givens = 0;
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    givens += one_digit(grid_get(grid, cell));
  return givens;
}

/* Without branches, since givens and blanks alternate unpredictably. */
bool has_pencil_marks(Grid grid) {
  Digits blank = all_digits(grid.shape);
  bool marks = false;
  for (unsigned cell = 0; cell < grid.shape.cells; cell++) {
    Digits digits = grid_get(grid, cell);
    marks |= (several_digits(digits) & (digits != blank)) | !digits;
  }
  return marks;
}

void print_cell(Buffer *text, Shape shape, unsigned cell) {
  assert(cell < shape.cells);
  buffer_printf(text, "r%uc%u", cell / shape.side + 1, cell % shape.side + 1);
}
