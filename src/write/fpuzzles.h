/* Rules as the keys of f-puzzles. SudokuPad draws only the older of those itself, so the others get
 * a drawing too, which says whose picture it is. */
#pragma once

#include "puzzle/puzzle.h"

bool fits_fpuzzles(Puzzle puzzle, const Rule *rule);

/* Is it the set of a cell that is drawn as odd or as even? */
bool is_parity(Shape shape, Digits digits);

/* Appends a comma and a key for each kind of rule but those that "grid" holds. All must fit. */
void print_fpuzzles_rules(Buffer *out, Puzzle puzzle);
