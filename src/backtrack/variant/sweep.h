#pragma once

#include "backtrack/variant/boards.h"

/* Applies each constraint once to all boards, and rules out only candidates that are in no
 * solution. A board whose cells were all decided before the sweep survives it only if it is a
 * solution. Returns how many candidates each board has left. */
Pack sweep(Boards *boards, const Network *network);
