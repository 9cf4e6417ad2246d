/* When a pause in the input ends a grid. */
#pragma once

#include "read/layouts/grids/block.h"

/* In milliseconds. A shorter wait for the next line is no pause. */
enum { SHORTEST_PAUSE = 30 };

/* Someone who types expects an answer as soon as the rows can be read at all. */
bool is_whole_at_terminal(const Block *block);

/* A pipe may pause anywhere, so its rows must end in a grid that only a surplus row could change.
 * `after_gap`: an empty line has followed them. */
bool is_whole_in_pipe(const Block *block, bool after_gap);
