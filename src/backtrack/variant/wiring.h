#pragma once

#include "backtrack/variant/network.h"

/* Lays out the puzzle's rules, unless the network has those already. False if memory ran out. */
bool network_build(Network *network, Puzzle puzzle);

/* A grid's candidates, less those that the rules forbid outright. */
void read_candidates(const Network *network, Grid grid, uint16_t *cells);
