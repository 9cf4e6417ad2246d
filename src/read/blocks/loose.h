/* Forms so loose that a log or a table of numbers could pass for them: a cell on each line, and a
 * list of givens such as "1 2 7", "127", "r1c2=7" or "given(1,2,7).". They count only if the input
 * has nothing else, apart from titles and comments. */
#pragma once

#include "read/blocks/block.h"

bool cut_loose_list(Cutter *cutter, Block *block);
