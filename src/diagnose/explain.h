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

/* NO_CELL if the move leaves the grid, or begins at an extra cell. */
static inline int moved_cell(Shape shape, unsigned cell, Move move) {
  static const Place steps[MOVES] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
  if (cell >= grid_cells(shape))
    return NO_CELL;
  Place place = place_of(shape, cell);
  return cell_at(shape, place.row + steps[move].row, place.column + steps[move].column);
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
