/* Files that are no puzzles at all get one message, and are not searched for any. */
#pragma once

#include "read/blocks/block.h"

/* Ends the input if the line shows that it is no text. */
bool refuse_binary_data(Cutter *cutter, Line line);

/* A DIMACS formula, or a saved game of Solo. The block is damage that takes all that is left. */
bool cut_foreign_file(Cutter *cutter, Block *block);
