/* Where each lane should guess: the open cell with the fewest candidates. Ties go to the one whose
 * row, column and box have the most, since a guess there decides the most. Counting only the peers
 * that share a digit would save a quarter of the guesses on hard puzzles, but costs more than that.
 *
 * Each cell gets a 16-bit key, and the smallest key wins. Its low bits say which cell it was:
 *
 *     15     12 11                    4 3      0
 *    [ size - 2 | 255 - candidates around | column ]
 *
 * A placed cell has size 1, so its first field wraps round to 15, and it loses to any open cell. */
#pragma once

#include "backtrack/lanes/board.h"

/* Takes 2 from the size, starts the middle field at 255, and makes signed order the right one. */
enum { KEY_BASE = (0xe000 + 0x0ff0 + 0x8000) & 0xffff };

static Vector choose_cells(const Board *board) {
  Vector sizes[81], rows[9], columns[9], in_box[3][3] = {0};
  UNROLLED for (int column = 0; column < 9; column++) columns[column] =
      (Vector){0} - (uint16_t)(KEY_BASE + column);
  ROLLED for (int row = 0; row < 9; row++) {
    Vector triads[3] = {0};
    UNROLLED for (int column = 0; column < 9; column++) {
      Vector size = count_sixteens(board->cells[9 * row + column]);
      sizes[9 * row + column] = size << 8;
      triads[column / 3] += size;
      columns[column] += size;
    }
    UNROLLED for (int i = 0; i < 3; i++) in_box[row / 3][i] += triads[i];
    rows[row] = triads[0] + triads[1] + triads[2];
  }
  Vector best = (Vector){0} + 0x7fff, row_start = {0};
  ROLLED for (int row = 0; row < 9; row++) {
    Vector least = best;
    UNROLLED for (int column = 0; column < 9; column++) least =
        minimum(least, sizes[9 * row + column] - columns[column] -
                           (rows[row] + in_box[row / 3][column / 3]));
    Vector kept = (Vector)(least == best);
    row_start = (row_start & kept) | without((Vector){0} + (uint16_t)(9 * row), kept);
    best = least;
  }
  return row_start + (best & 15);
}
