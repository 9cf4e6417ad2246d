/* The lanes solve an easy puzzle in a few hundred nanoseconds. So 9x9 has loops of its own, on
 * bytes and without branches or tables, which a compiler turns into vector code. */
#include "api/cells.h"

#include "base/vectorised.h"

#include <assert.h>

/* It reads them all as unsigned, so a negative number comes out too large, and is refused. */
static inline uint64_t integer_at(const void *integers, size_t size, unsigned cell) {
  switch (size) {
  case 1:
    return ((const uint8_t *)integers)[cell];
  case 2:
    return ((const uint16_t *)integers)[cell];
  case 4:
    return ((const uint32_t *)integers)[cell];
  default:
    return ((const uint64_t *)integers)[cell];
  }
}

unsigned first_bad_cell(Shape shape, const void *integers, size_t size) {
  unsigned cell = 0;
  while (cell < shape.cells && integer_at(integers, size, cell) <= shape.side)
    cell++;
  return cell;
}

/* All ones if so, and else zero. */
static inline uint8_t mask_if(bool condition) { return (uint8_t) - (uint8_t)condition; }

/* False if one does not fit. */
static inline bool narrow_9x9(uint8_t *restrict bytes, const void *integers, size_t size) {
  uint64_t seen = 0;
  for (unsigned cell = 0; cell < 81; cell++) {
    seen |= integer_at(integers, size, cell);
    bytes[cell] = (uint8_t)integer_at(integers, size, cell);
  }
  return seen <= UINT8_MAX;
}

VECTORISED static bool load_9x9(uint16_t *restrict cells, const uint8_t *bytes) {
  uint8_t largest = 0;
  for (unsigned cell = 0; cell < 81; cell++) {
    /* For the digits up to 8: each bit of the position halves the bits that are left. */
    uint8_t digit = bytes[cell], position = (uint8_t)(digit - 1);
    uint8_t bit = (0xaa ^ mask_if(!(position & 1))) & (0xcc ^ mask_if(!(position & 2))) &
                  (0xf0 ^ mask_if(!(position & 4)));
    uint8_t blank = mask_if(digit == 0), nine = mask_if(digit == 9);
    uint8_t low = (uint8_t)((bit & ~nine) | blank), high = (nine | blank) & 1;
    cells[cell] = (uint16_t)(high << 8 | low);
    largest = digit > largest ? digit : largest;
  }
  return largest <= 9;
}

bool load_cells(Grid grid, const void *integers, size_t size) {
  assert(size == 1 || size == 2 || size == 4 || size == 8);
  uint8_t bytes[81];
  if (is_9x9(grid.shape) && size == 1)
    return load_9x9(grid.cells, integers);
  if (is_9x9(grid.shape) && size == 2)
    return narrow_9x9(bytes, integers, 2) && load_9x9(grid.cells, bytes);
  if (is_9x9(grid.shape) && size == 4)
    return narrow_9x9(bytes, integers, 4) && load_9x9(grid.cells, bytes);
  if (is_9x9(grid.shape))
    return narrow_9x9(bytes, integers, 8) && load_9x9(grid.cells, bytes);
  if (first_bad_cell(grid.shape, integers, size) < grid.shape.cells)
    return false;
  for (unsigned cell = 0; cell < grid.shape.cells; cell++) {
    unsigned digit = (unsigned)integer_at(integers, size, cell);
    grid_set(grid, cell, digit ? digit_bit(digit - 1) : all_digits(grid.shape));
  }
  return true;
}

VECTORISED static void store_9x9(uint8_t *restrict bytes, const uint16_t *cells) {
  for (unsigned cell = 0; cell < 81; cell++) {
    uint8_t low = (uint8_t)cells[cell]; /* all clear for a nine, and all set for a blank */
    uint8_t position =
        (mask_if(!(low & 0x55)) & 1) | (mask_if(!(low & 0x33)) & 2) | (mask_if(!(low & 0x0f)) & 4);
    bytes[cell] = (uint8_t)((position + 1 + (mask_if(low == 0) & 1)) & mask_if(low != 255));
  }
}

void store_cells(uint8_t *bytes, Grid grid) {
  if (is_9x9(grid.shape)) {
    store_9x9(bytes, grid.cells);
    return;
  }
  for (unsigned cell = 0; cell < grid.shape.cells; cell++) {
    Digits digits = grid_get(grid, cell);
    bytes[cell] = (uint8_t)(one_digit(digits) ? lowest_digit(digits) + 1 : 0);
  }
}
