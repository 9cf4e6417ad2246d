/* A random walk among full grids, from a patterned one.
 *
 * A step takes two rows of a band and swaps their cells in one column. That repeats a digit in each
 * row, so it swaps in the column of the repeat as well, and so on until the cycle closes. Columns
 * and boxes keep their digits throughout. Steps on two columns of a stack alternate with those.
 * Unlike a search, this takes the same short time on every shape. */
#include "generate/fill.h"

#include "puzzle/symmetry.h"

#include <assert.h>

enum { STEPS_PER_CELL = 4 };

/* Swaps cells between two parallel lines, from position `at` on, until neither repeats a digit.
 * Along a line, the cells are `stride` apart. */
static void swap_cycle(uint8_t *a, uint8_t *b, size_t stride, size_t side, size_t at) {
  uint8_t position_in_a[MAX_SIDE] = {0};
  for (size_t i = 0; i < side; i++)
    position_in_a[a[i * stride]] = (uint8_t)i;
  size_t start = at;
  do {
    uint8_t digit = b[at * stride];
    b[at * stride] = a[at * stride];
    a[at * stride] = digit;
    at = position_in_a[digit];
  } while (at != start);
}

static void take_step(Random *random, uint8_t *digits, Shape shape, bool on_rows) {
  unsigned group = on_rows ? shape.box_height : shape.box_width;
  assert(group > 1); /* it needs another line of the same boxes */
  unsigned line = random_below(random, shape.side);
  unsigned other = line - line % group + (line + 1 + random_below(random, group - 1)) % group;
  size_t apart = on_rows ? shape.side : 1;
  swap_cycle(digits + line * apart, digits + other * apart, on_rows ? 1 : shape.side, shape.side,
             random_below(random, shape.side));
}

void fill_randomly(Random *random, Grid grid) {
  Shape shape = grid.shape;
  uint8_t digits[MAX_CELLS] = {0};
  Digits cells[MAX_CELLS];
  Grid walked = {shape, cells};
  for (unsigned row = 0; row < shape.side; row++) {
    unsigned shift = row % shape.box_height * shape.box_width + row / shape.box_height;
    for (unsigned column = 0; column < shape.side; column++)
      digits[row * shape.side + column] = (uint8_t)((column + shift) % shape.side);
  }
  for (unsigned step = 0; step < STEPS_PER_CELL * shape.cells; step++)
    take_step(random, digits, shape, step % 2);
  for (unsigned cell = 0; cell < shape.cells; cell++)
    grid_set(walked, cell, digit_bit(digits[cell]));
  apply_random_symmetry(random, grid, walked);
}
