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

enum { ALL_NINE = 0x1ff };

typedef struct {
  Vector cells[81];
  Vector across[9][3]; /* [box][row in the box]: the digits that the triad may hold */
  Vector down[9][3];   /* [box][column in the box] */
} Board;

/* What a sweep saw. Each is non-zero in the lanes where it is true. */
typedef struct {
  Vector changed, failed, open;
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

INLINE void restrict_by_neighbours(const Board *board, int box, Vector *cells) {
  const Box *at = &boxes[box];
  Vector rows[3], columns[3];
  UNROLLED for (int i = 0; i < 3; i++) {
    rows[i] = completing(board->across[at->band[0]], board->across[at->band[1]], i);
    columns[i] = completing(board->down[at->stack[0]], board->down[at->stack[1]], i);
  }
  UNROLLED for (int i = 0; i < 9; i++) cells[i] =
      board->cells[at->corner + box_offset(i)] & rows[i / 3] & columns[i % 3];
}

INLINE void apply_naked_singles(Vector *cells, Findings *findings) {
  Vector placed = {0}, singles[9];
  UNROLLED for (int i = 0; i < 9; i++) {
    singles[i] = cells[i] & is_zero(without_lowest(cells[i]));
    findings->failed |= placed & singles[i];
    placed |= singles[i];
  }
  UNROLLED for (int i = 0; i < 9; i++) cells[i] = (cells[i] & ~placed) | singles[i];
  findings->open |= placed ^ ALL_NINE;
}

INLINE void apply_hidden_singles(Vector *cells, Findings *findings) {
  Vector once = {0}, twice = {0};
  UNROLLED for (int i = 0; i < 9; i++) {
    twice |= once & cells[i];
    once |= cells[i];
  }
  Vector smallest = once;
  UNROLLED for (int i = 0; i < 9; i++) {
    cells[i] &= ~twice | is_zero(cells[i] & ~twice);
    smallest = minimum(smallest, cells[i]);
  }
  findings->failed |= (once ^ ALL_NINE) | is_zero(smallest);
}

INLINE void store_box(Board *board, int box, const Vector *cells, Findings *findings) {
  UNROLLED for (int i = 0; i < 9; i++) board->cells[boxes[box].corner + box_offset(i)] = cells[i];
  UNROLLED for (int i = 0; i < 3; i++) {
    Vector row = cells[3 * i] | cells[3 * i + 1] | cells[3 * i + 2];
    Vector column = cells[i] | cells[i + 3] | cells[i + 6];
    findings->changed |= (row ^ board->across[box][i]) | (column ^ board->down[box][i]);
    board->across[box][i] = row;
    board->down[box][i] = column;
  }
}

INLINE Findings sweep(Board *board) {
  Findings findings = {0};
  ROLLED for (int box = 0; box < 9; box++) {
    Vector cells[9];
    restrict_by_neighbours(board, box, cells);
    apply_naked_singles(cells, &findings);
    apply_hidden_singles(cells, &findings);
    store_box(board, box, cells, &findings);
  }
  return findings;
}

/* After new cells were put into some lanes: `lanes` is ALL_NINE there, and zero elsewhere. */
INLINE void forget_triads(Board *board, Vector lanes) {
  UNROLLED for (int box = 0; box < 9; box++) {
    UNROLLED for (int i = 0; i < 3; i++) {
      board->across[box][i] |= lanes;
      board->down[box][i] |= lanes;
    }
  }
}

INLINE void load_lane(Board *board, unsigned lane, const uint16_t *cells) {
  UNROLLED for (int i = 0; i < 81; i++) board->cells[i][lane] = cells[i];
}

INLINE void save_lane(const Board *board, unsigned lane, uint16_t *cells) {
  UNROLLED for (int i = 0; i < 81; i++) cells[i] = board->cells[i][lane];
}
