/* What stands around a grid's cells: a title or labels above, labels or empty columns beside. */
#pragma once

#include "read/layouts/grids/block.h"

/* Is the first row a title, a count or the labels of the columns? */
bool heads_a_grid(const Block *block, size_t width);

/* Sets the plan's side and first column from its width. False if it is open which of the empty
 * columns belong to the grid. */
bool find_columns(const Block *block, Plan *plan);
