/* Turns pairs, sets and sums into the network's links, cages and bounds. A lack of memory shows in
 * the network's lists. */
#pragma once

#include "backtrack/variant/equation.h"
#include "backtrack/variant/sight.h"

/* `followers` has, for each digit of the first cell, the digits that the second may hold. */
void add_link(Network *network, const Sight *sight, const int cells[2], const int *followers);

void add_cage(Network *network, Cells cells, const int *combos, int count);

/* For cells that differ: a cage with every combo of their size, unless those are too many. */
void add_open_cage(Network *network, Cells cells);

void add_equation(Network *network, const Sight *sight, const Equation *equation);
