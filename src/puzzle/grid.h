/* A grid is a shape and a set of candidate digits for each cell.
 *
 * One type serves puzzles and solutions: a given is a cell with one candidate, a blank has them
 * all, and a solution is a grid of givens. */
#pragma once

#include "puzzle/shape.h"

/* Bit d stands for digit d. */
typedef uint64_t Digits;

static inline Digits digit_bit(unsigned digit) { return (Digits)1 << digit; }
static inline Digits all_digits(Shape shape) { return digit_bit(shape.side) - 1; }
static inline bool several_digits(Digits digits) { return digits & (digits - 1); }
static inline bool one_digit(Digits digits) { return digits && !several_digits(digits); }
static inline unsigned lowest_digit(Digits digits) { return (unsigned)__builtin_ctzll(digits); }
static inline unsigned count_digits(Digits digits) {
  return (unsigned)__builtin_popcountll(digits);
}

/* A view of cells that somebody else owns. The grids of a batch follow each other in memory, so
 * a batch is passed as its first grid (see grid_at). Cells are 16 bits wide where that is enough,
 * and otherwise 64. */
typedef struct {
  Shape shape;
  void *cells;
} Grid;

static inline bool has_narrow_cells(Shape shape) { return shape.side <= 16; }

static inline size_t grid_bytes(Shape shape) {
  return shape.cells * (has_narrow_cells(shape) ? sizeof(uint16_t) : sizeof(uint64_t));
}

static inline Grid grid_at(Grid first, size_t index) {
  return (Grid){first.shape, (char *)first.cells + index * grid_bytes(first.shape)};
}

static inline Digits grid_get(Grid grid, unsigned cell) {
  return has_narrow_cells(grid.shape) ? ((const uint16_t *)grid.cells)[cell]
                                      : ((const uint64_t *)grid.cells)[cell];
}

static inline void grid_set(Grid grid, unsigned cell, Digits digits) {
  if (has_narrow_cells(grid.shape))
    ((uint16_t *)grid.cells)[cell] = (uint16_t)digits;
  else
    ((uint64_t *)grid.cells)[cell] = digits;
}

static inline void grid_copy(Grid to, Grid from) {
  memmove(to.cells, from.cells, grid_bytes(from.shape));
}

static inline bool grid_equal(Grid a, Grid b) {
  return !memcmp(a.cells, b.cells, grid_bytes(a.shape));
}

/* Makes `storage` room for `count` grids. Their `cells` is NULL if memory ran out. */
static inline Grid grid_array(Buffer *storage, Shape shape, size_t count) {
  return (Grid){shape, buffer_array(storage, count, grid_bytes(shape))};
}

/* Orders solutions by their digits in row-major order, as strcmp would. */
int grid_compare(Grid a, Grid b);

void grid_fill(Grid grid, Digits digits);

unsigned count_givens(Grid grid);

/* Is there a cell that is neither a given nor a blank? */
bool has_pencil_marks(Grid grid);
