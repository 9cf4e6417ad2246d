/* As many 9x9 boards as a vector has lanes, and the deductions that run on all at once.
 *
 *               lane 0    lane 1    lane 2
 *   cells[0]  [ r1c1    | r1c1    | r1c1    | ... ]   nine candidate bits in each lane
 *   cells[1]  [ r1c2    | r1c2    | r1c2    | ... ]
 *
 * Lanes never look at each other, so there are no shuffles. A triad is the three cells that a box
 * shares with a row or a column; rows and columns are only ever seen through their triads. */
#pragma once

#include "backtrack/lanes/vector.h"

#include <stdbool.h>

enum { ALL_NINE = 0x1ff };

/* The digits that a box's triads may hold. */
typedef struct {
  Vector across[3], down[3];
} Triads;

typedef struct {
  Vector cells[81];
  Triads triads[9];
} Board;

typedef struct {
  Vector triad_sum; /* falls whenever a triad loses a digit */
  Vector failed;    /* non-zero where a rule is broken */
  Vector placed;    /* the digits that are placed in every box */
} Findings;

typedef struct {
  uint8_t corner;   /* its first cell */
  uint8_t band[2];  /* the other boxes in its rows */
  uint8_t stack[2]; /* and in its columns */
} Box;

static const Box boxes[9] = {
    {0, {1, 2}, {3, 6}},  {3, {2, 0}, {4, 7}},  {6, {0, 1}, {5, 8}},
    {27, {4, 5}, {6, 0}}, {30, {5, 3}, {7, 1}}, {33, {3, 4}, {8, 2}},
    {54, {7, 8}, {0, 3}}, {57, {8, 6}, {1, 4}}, {60, {6, 7}, {2, 5}},
};

/* How far the i-th cell of a box lies from its corner. */
INLINE int box_offset(int i) { return i / 3 * 9 + i % 3; }

/* In a band, a digit takes one triad in each box and one in each line: a 3x3 permutation. These
 * are the digits for which boxes a and b can complete one that has `line` in the third box. The
 * rule covers rows, columns and locked candidates together. */
INLINE Vector completing(const Vector *a, const Vector *b, int line) {
  int p = (line + 1) % 3, q = (line + 2) % 3;
  return (a[p] & b[q]) | (a[q] & b[p]);
}

INLINE void restrict_by_neighbours(const Board *board, const Box *box, Vector *cells) {
  const Triads *triads = board->triads;
  Vector columns[3];
  UNROLLED for (int i = 0; i < 3; i++) columns[i] =
      completing(triads[box->stack[0]].down, triads[box->stack[1]].down, i);
  UNROLLED for (int line = 0; line < 3; line++) {
    Vector row = completing(triads[box->band[0]].across, triads[box->band[1]].across, line);
    UNROLLED for (int i = 0; i < 3; i++) cells[3 * line + i] =
        board->cells[box->corner + 9 * line + i] & row & columns[i];
  }
}

/* The sum of the singles differs from their union exactly if a digit is placed twice. */
INLINE void apply_naked_singles(Vector *cells, Findings *findings) {
  Vector placed = {0}, sum = {0}, singles[9];
  UNROLLED for (int i = 0; i < 9; i++) {
    singles[i] = cells[i] & is_zero(cells[i] & (cells[i] - 1));
    placed |= singles[i];
    sum += singles[i];
  }
  UNROLLED for (int i = 0; i < 9; i++) cells[i] = without(cells[i], placed) | singles[i];
  findings->failed |= placed ^ sum;
  findings->placed &= placed;
}

INLINE void apply_hidden_singles(Vector *cells, Findings *findings) {
  Vector once = cells[0], twice = {0};
  UNROLLED for (int i = 1; i < 9; i++) {
    twice |= once & cells[i];
    once |= cells[i];
  }
  Vector smallest = once;
  UNROLLED for (int i = 0; i < 9; i++) {
    Vector only_here = without(cells[i], twice);
    cells[i] = only_here | (cells[i] & is_zero(only_here));
    smallest = minimum(smallest, cells[i]);
  }
  findings->failed |= (once ^ ALL_NINE) | is_zero(smallest);
}

/* Returns their sum. */
INLINE Vector note_triads(Triads *triads, const Vector *cells) {
  Vector sum = {0};
  UNROLLED for (int i = 0; i < 3; i++) {
    sum += triads->across[i] = cells[3 * i] | cells[3 * i + 1] | cells[3 * i + 2];
    sum += triads->down[i] = cells[i] | cells[i + 3] | cells[i + 6];
  }
  return sum;
}

/* A broken rule stays broken, so a caller may ignore all but its last sweep's findings, and the
 * compiler then drops the work for them. */
INLINE Findings sweep(Board *board) {
  Findings findings = {.placed = (Vector){0} + ALL_NINE};
  ROLLED for (int box = 0; box < 9; box++) {
    Vector cells[9], *corner = board->cells + boxes[box].corner;
    restrict_by_neighbours(board, &boxes[box], cells);
    apply_naked_singles(cells, &findings);
    apply_hidden_singles(cells, &findings);
    UNROLLED for (int i = 0; i < 9; i++) corner[box_offset(i)] = cells[i];
    findings.triad_sum += note_triads(&board->triads[box], cells);
  }
  return findings;
}

/* After cells were changed from outside. */
INLINE void renew_triads(Board *board) {
  ROLLED for (int box = 0; box < 9; box++) {
    Vector cells[9];
    UNROLLED for (int i = 0; i < 9; i++) cells[i] = board->cells[boxes[box].corner + box_offset(i)];
    note_triads(&board->triads[box], cells);
  }
}
