/* Rows of a grid that is no classic square. Each character that can be a cell is one, and all
 * others are decoration. */
#pragma once

#include "read/blocks/block.h"

/* The 21 rows of a samurai, with blanks, spaces or nothing in its gaps. */
bool cut_samurai(Cutter *cutter, Block *block);

/* An answer to a puzzle whose shape is stated, such as 4x6: in rows, or on one line. */
bool cut_stated_shape(Cutter *cutter, Block *block);
