#pragma once

#include "backtrack/variant/boards.h"

/* Rules out the digits that would take a sum past one of the network's bounds. */
void narrow_by_bounds(Boards *boards, const Network *network);
