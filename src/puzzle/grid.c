#include "puzzle/grid.h"

#include <assert.h>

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
