#pragma once

#include "puzzle/grid.h"

/* Narrows the 81 candidate sets of a classic 9x9 puzzle by singles and locked candidates, and by
 * trying both digits of cells that have two. Returns false if it finds that there is no solution.
 */
bool simplify_9x9(Digits *candidates);
