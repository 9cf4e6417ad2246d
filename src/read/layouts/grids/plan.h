/* Which of the rows ahead make the next grid. */
#pragma once

#include "read/layouts/grids/block.h"

/* Drops the block's ruled lines, and plans the first step through the rest. */
void plan_block(Block *block, Plan *plan);
