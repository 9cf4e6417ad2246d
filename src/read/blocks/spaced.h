/* A 9x9 with spaces for its blanks and no frame: nine lines of 9 columns, or of 17. */
#pragma once

#include "read/blocks/block.h"

bool cut_spaced_grid(Cutter *cutter, Block *block);
