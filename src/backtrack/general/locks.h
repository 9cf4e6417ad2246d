/* Locked candidates. If a digit's places in a box all lie in one row, then the digit leaves the
 * rest of that row. The same goes for any two units that overlap. */
#pragma once

#include "backtrack/general/board.h"

/* Looks at every digit of every unit. */
void find_all_locks(Board *board);

/* Looks where the trail has candidates from `seen` on, and moves that on. It stops early when the
 * board has something to place. */
void find_new_locks(Board *board, unsigned *seen);
