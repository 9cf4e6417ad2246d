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
  Triads triads[9]; /* in the order of `boxes` */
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

/* The boxes are swept along the diagonals. Then a box does not depend on the one just before it,
 * and the processor can work on both at once. */
static const Box boxes[9] = {
    {0, {3, 6}, {7, 5}}, {30, {4, 7}, {8, 3}}, {60, {5, 8}, {6, 4}},
    {3, {6, 0}, {1, 8}}, {33, {7, 1}, {2, 6}}, {54, {8, 2}, {0, 7}},
    {6, {0, 3}, {4, 2}}, {27, {1, 4}, {5, 0}}, {57, {2, 5}, {3, 1}},
};

/* How far the i-th cell of a box lies from its corner. */
INLINE int box_offset(int i) { return i / 3 * 9 + i % 3; }

/* The three boxes of a band hold a digit in three different lines. So a box can hold it in the
 * first line only if the other boxes, a and b, can hold it in the second and third, one way round
 * or the other. Returns the digits that `line` may hold by this rule, which covers rows, columns
 * and locked candidates together. */
INLINE Vector completing(const Vector *a, const Vector *b, int line) {
  int p = (line + 1) % 3, q = (line + 2) % 3;
  return (a[p] & b[q]) | (a[q] & b[p]);
}

/* Takes the row triads of the two other boxes in the band, and the column triads of the two other
 * boxes in the stack. */
INLINE void restrict_by_triads(Vector *cells, const Vector *left, const Vector *right,
                               const Vector *above, const Vector *below) {
  Vector columns[3];
  UNROLLED for (int i = 0; i < 3; i++) columns[i] = completing(above, below, i);
  UNROLLED for (int line = 0; line < 3; line++) {
    Vector row = completing(left, right, line);
    UNROLLED for (int i = 0; i < 3; i++) cells[3 * line + i] &= row & columns[i];
  }
}

INLINE void restrict_by_neighbours(const Board *board, const Box *box, Vector *cells) {
  const Triads *triads = board->triads;
  restrict_by_triads(cells, triads[box->band[0]].across, triads[box->band[1]].across,
                     triads[box->stack[0]].down, triads[box->stack[1]].down);
}

INLINE Triads triads_of(const Vector *cells) {
  Triads triads;
  UNROLLED for (int i = 0; i < 3; i++) {
    triads.across[i] = cells[3 * i] | cells[3 * i + 1] | cells[3 * i + 2];
    triads.down[i] = cells[i] | cells[i + 3] | cells[i + 6];
  }
  return triads;
}

INLINE Vector in_any(const Vector *three) { return three[0] | three[1] | three[2]; }

INLINE Vector in_two(const Vector *three) {
  return (three[0] & three[1]) | ((three[0] | three[1]) & three[2]);
}

/* The sum of the singles differs from their union exactly if a digit is placed twice. */
INLINE void apply_naked_singles(Vector *cells, Findings *findings) {
  Vector sum = {0}, singles[9];
  UNROLLED for (int i = 0; i < 9; i++) sum += singles[i] = if_single(cells[i]);
  Vector placed = in_any(singles) | in_any(singles + 3) | in_any(singles + 6);
  UNROLLED for (int i = 0; i < 9; i++) cells[i] = without(cells[i], placed) | singles[i];
  findings->failed |= placed ^ sum;
  findings->placed &= placed;
}

/* A digit has several places in a box exactly if it is in two of its rows, or in two of its
 * columns. A cell that has any other digit is that digit's only place. */
INLINE void apply_hidden_singles(Vector *cells, Findings *findings) {
  Triads triads = triads_of(cells);
  Vector once = in_any(triads.across), twice = in_two(triads.across) | in_two(triads.down);
  Vector smallest = once;
  UNROLLED for (int i = 0; i < 9; i++) {
    cells[i] = without_unless_all(cells[i], twice);
    smallest = minimum(smallest, cells[i]);
  }
  findings->failed |= (once ^ ALL_NINE) | is_zero(smallest);
}

INLINE Vector sum_of(const Triads *triads) {
  Vector sum = {0};
  UNROLLED for (int i = 0; i < 3; i++) sum += triads->across[i] + triads->down[i];
  return sum;
}

INLINE void read_box(const Vector *corner, Vector *cells) {
  UNROLLED for (int i = 0; i < 9; i++) cells[i] = corner[box_offset(i)];
}

/* A broken rule stays broken, so a caller may ignore all but its last sweep's findings, and the
 * compiler then drops the work for them. */
INLINE Findings sweep(Board *board) {
  Findings findings = {.placed = (Vector){0} + ALL_NINE};
  ROLLED for (int box = 0; box < 9; box++) {
    Vector cells[9], *corner = board->cells + boxes[box].corner;
    read_box(corner, cells);
    restrict_by_neighbours(board, &boxes[box], cells);
    apply_naked_singles(cells, &findings);
    apply_hidden_singles(cells, &findings);
    UNROLLED for (int i = 0; i < 9; i++) corner[box_offset(i)] = cells[i];
    board->triads[box] = triads_of(cells);
    findings.triad_sum += sum_of(&board->triads[box]);
  }
  return findings;
}

/* After cells were changed from outside. */
INLINE void renew_triads(Board *board) {
  ROLLED for (int box = 0; box < 9; box++) {
    Vector cells[9];
    read_box(board->cells + boxes[box].corner, cells);
    board->triads[box] = triads_of(cells);
  }
}
