/* The rules of Sudoku, stated apart from both engines, so that they can judge either. */
#pragma once

#include "puzzle/puzzle.h"

/* Is `grid` full, true to the puzzle's candidates, without a repeat in any unit, and true to its
 * rules? */
bool is_solution(Puzzle puzzle, Grid grid);

/* "row", "column" or "box" if two different cells share one, else NULL. */
const char *shared_unit(Puzzle puzzle, unsigned first, unsigned second);

/* Two givens with the same digit in one unit. */
typedef struct {
  unsigned first, second;
  const char *unit;
} Clash;

bool find_clash(Puzzle puzzle, Clash *clash);
void print_clash(Buffer *text, Shape shape, Clash clash);
