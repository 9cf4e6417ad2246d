/* What a number of cells says about a grid's size. */
#pragma once

#include "puzzle/grid.h"

/* A row of the largest grid, with a label and an empty field beside it. */
enum { LONGEST_ROW = MAX_SIDE + 2 };

enum { FEWEST_CELLS = MIN_SIDE * MIN_SIDE, PENCIL_MARKS = 729 };

/* The side of a square of so many cells, or 0. */
static inline unsigned side_of(size_t cells) {
  unsigned side = 0;
  while ((size_t)side * side < cells)
    side++;
  return (size_t)side * side == cells ? side : 0;
}

/* Do so many cells make a grid with boxes? */
static inline bool is_puzzle_size(size_t cells) {
  Shape shape;
  return shape_for_side(side_of(cells), &shape);
}
