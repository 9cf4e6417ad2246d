/* A puzzle on one line, perhaps with an id, a rating or its solution beside it. */
#pragma once

#include "read/blocks/block.h"

/* A line with more cells than any row has, or a small puzzle that repeats a value, as no row does.
 */
bool cut_clear_line(Cutter *cutter, Block *block);

/* What is left once the line has turned out to be no row: a small puzzle, or a damaged one. */
bool cut_unclear_line(Cutter *cutter, Block *block);

/* For the cells of a line that begins at `start`. */
Neighbour neighbour_of(Tokens cells, uint64_t start);
