#pragma once

#include "backtrack/variant/equation.h"
#include "backtrack/variant/network.h"

/* Adds sums that follow from the puzzle's own, and are of use. The network has its houses. */
void find_innies(Equations *equations, const Network *network);
