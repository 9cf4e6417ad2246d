/* The maps that turn a classic Sudoku into an equivalent one. They relabel its digits, reorder its
 * bands, its stacks and the lines within them, and, if the boxes are square, may transpose it. */
#pragma once

#include "base/random.h"
#include "puzzle/grid.h"

/* Row r of the image is row `rows[r]` of the original, after any transposing; so for columns.
 * Digit d becomes `labels[d]`. */
typedef struct {
  bool transpose;
  uint8_t rows[MAX_SIDE], columns[MAX_SIDE], labels[MAX_SIDE];
} Symmetry;

/* The same state of `random` gives the same symmetry on every machine. */
Symmetry random_symmetry(Random *random, Shape shape);

/* The cell of the original that a cell of the image comes from. */
static inline unsigned source_cell(const Symmetry *symmetry, unsigned side, unsigned row,
                                   unsigned column) {
  unsigned from_row = symmetry->rows[row], from_column = symmetry->columns[column];
  return symmetry->transpose ? from_column * side + from_row : from_row * side + from_column;
}

/* The two grids must not overlap. */
void apply_symmetry(const Symmetry *symmetry, Grid to, Grid from);
void apply_random_symmetry(Random *random, Grid to, Grid from);
