/* Where each lane should guess. */
#pragma once

#include "backtrack/lanes/board.h"

/* The open cell with the fewest candidates. Ties go to the one whose row, column and box have the
 * most, since a guess there decides the most. */
static Vector choose_cells(const Board *board) {
  Vector sizes[81], rows[9], columns[9] = {0}, in_box[3][3] = {0};
  ROLLED for (int row = 0; row < 9; row++) {
    Vector sum = {0};
    UNROLLED for (int column = 0; column < 9; column++) {
      Vector size = sizes[9 * row + column] = count_bits(board->cells[9 * row + column]);
      sum += size;
      columns[column] += size;
      in_box[row / 3][column / 3] += size;
    }
    rows[row] = sum;
  }
  Vector best = (Vector){0} + 0x7fff, chosen = {0};
  ROLLED for (int row = 0; row < 9; row++) {
    UNROLLED for (int column = 0; column < 9; column++) {
      Vector around = rows[row] + columns[column] + in_box[row / 3][column / 3];
      Vector cost = (((sizes[9 * row + column] - 1) << 8) - 1 - around) & 0x7fff;
      Vector least = minimum(best, cost), kept = (Vector)(least == best);
      chosen = (chosen & kept) | ((uint16_t)(9 * row + column) & ~kept);
      best = least;
    }
  }
  return chosen;
}
