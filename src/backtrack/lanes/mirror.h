/* Counting solutions without visiting them all.
 *
 * A board is mirrored if its open cells have two candidates each, and every digit has two places in
 * each row, column and box where it is not placed. Giving every open cell its other digit then
 * turns one solution into another, so the two sides of any guess hold equally many.
 *
 *     ab  ab     With four open cells, a mirrored board can only be this rectangle over two boxes.
 *     ab  ab     It has exactly two solutions.
 */
#pragma once

#include "backtrack/lanes/board.h"

typedef struct {
  LaneSet mirrored, rectangles;
} Mirrors;

/* The sum and the union of a unit's candidate sets, where a placed digit counts twice. If each open
 * cell has two candidates, that makes 18 bits. */
typedef struct {
  Vector sum, seen;
} Tally;

INLINE void tally(Tally *unit, Tally part) {
  unit->sum += part.sum;
  unit->seen |= part.seen;
}

/* Zero if each digit is there twice: no other 18 bits have both this union and this sum. */
INLINE Vector unpaired(Tally unit) { return (unit.sum ^ 2 * ALL_NINE) | (unit.seen ^ ALL_NINE); }

/* For lanes that have a candidate in every cell. */
static Mirrors find_mirrors(const Board *board) {
  Vector wrong = {0}, open = (Vector){0} + 81;
  Tally columns[9] = {0};
  ROLLED for (int band = 0; band < 3; band++) {
    Tally in_box[3] = {0};
    ROLLED for (int row = 3 * band; row < 3 * band + 3; row++) {
      Tally in_row = {0};
      UNROLLED for (int column = 0; column < 9; column++) {
        Vector digits = board->cells[9 * row + column], rest = digits & (digits - 1);
        Tally cell = {digits + (digits & is_zero(rest)), digits};
        wrong |= rest & (rest - 1);
        open += is_zero(rest);
        tally(&in_row, cell);
        tally(&columns[column], cell);
        tally(&in_box[column / 3], cell);
      }
      wrong |= unpaired(in_row);
    }
    UNROLLED for (int i = 0; i < 3; i++) wrong |= unpaired(in_box[i]);
  }
  UNROLLED for (int column = 0; column < 9; column++) wrong |= unpaired(columns[column]);
  return (Mirrors){zero_lanes(wrong | is_zero(open)), zero_lanes(wrong | (open ^ 4))};
}
