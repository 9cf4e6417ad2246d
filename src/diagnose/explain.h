/* Why a puzzle has no solution or several, or how much of it is needed for one.
 *
 * Every finding is the answer to "how many solutions does it have with this one change?". A cell
 * with pencil marks counts as a given: removing it restores all its candidates. */
#pragma once

#include "diagnose/blame.h"

typedef enum {
  CELL_CONFLICT = 1,  /* in a minimal set of givens that cannot stand together */
  CELL_SUSPECT = 2,   /* removing it makes the puzzle solvable */
  CELL_TYPO = 4,      /* and leaves exactly one solution */
  CELL_STARVED = 8,   /* its peers' givens take all its candidates */
  CELL_OPEN = 16,     /* solutions differ here */
  CELL_TO_ADD = 32,   /* with the solution's digit, towards a unique puzzle */
  CELL_REDUNDANT = 64 /* removing it leaves the puzzle unique */
} CellFinding;

typedef enum { MOVE_UP, MOVE_LEFT, MOVE_RIGHT, MOVE_DOWN, MOVES } Move;

/* For a move that stays within the grid. */
static inline unsigned moved_cell(Shape shape, unsigned cell, Move move) {
  unsigned targets[MOVES] = {cell - shape.side, cell - 1, cell + 1, cell + shape.side};
  return targets[move];
}

/* Zeroed is ready. */
typedef struct {
  uint64_t count; /* of solutions, up to the limit */
  bool counted;   /* else there are at least `count` */
  bool cut_short; /* all findings are true, but some may be missing, and a conflict not minimal */
  uint8_t findings[MAX_CELLS];
  Digits fixes[MAX_CELLS];  /* other digits for a given, with each of which the puzzle is unique */
  uint8_t moves[MAX_CELLS]; /* a bit for each move of a given to an empty cell, likewise */
  Digits candidates[MAX_CELLS]; /* of an open cell: each digit that some solution has there */
  Blame blame;
} Explanation;

static inline void explanation_free(Explanation *explanation) { blame_free(&explanation->blame); }

/* For a result of none, unique or multiple. The oracle has been started; if it stops, the
 * explanation is void. */
void explain(Oracle *oracle, Puzzle puzzle, const Result *result, uint64_t limit,
             Explanation *explanation);
