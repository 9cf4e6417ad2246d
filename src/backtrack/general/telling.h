/* What the general search tells a watcher. All of it is read off the board, after the fact. */
#pragma once

#include "backtrack/general/board.h"
#include "puzzle/watcher.h"

/* The digits that board_settle has just placed, given what it returned. */
void tell_singles(Watcher *watcher, const Board *board, unsigned settled);

/* The candidates that were ruled out since the trail had this size, if there are any. */
void tell_removals(Watcher *watcher, const Board *board, unsigned trail_size, const char *sentence);

/* Why the board has failed. */
void tell_conflict(Watcher *watcher, const Board *board);
