/* What satdoku writes by default must read back as the same puzzle, with no option. Bare cells
 * often do, but they state no rules, no boxes and no alphabet. */
#pragma once

#include "puzzle/puzzle.h"
#include "puzzle/symbols.h"

/* Would the reader, told only the boxes, find these givens in their line? Where few symbols occur
 * it may choose another alphabet: a 16x16 in 1-9A-G whose givens are all letters looks like A-P. */
bool symbols_read_back(Grid grid, Symbols symbols);

/* Would it find the whole puzzle in the line that print_puzzle writes, told nothing? */
bool cells_read_back(Puzzle puzzle, Symbols symbols);

/* One line, without its end: bare cells if those read back, and else as print_in_full has it. */
void print_to_read_back(Buffer *text, Puzzle puzzle, Symbols symbols);
