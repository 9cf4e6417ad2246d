/* A full grid for a puzzle that has rules or givens. */
#pragma once

#include "base/random.h"
#include "diagnose/oracle.h"

/* A random solution of a solvable puzzle, whose rules the oracle has. It depends only on which
 * grids are solvable, so a seed gives the same one however the engines are tuned. */
void complete_randomly(Oracle *oracle, Random *random, Puzzle puzzle, Grid grid);

/* Those of `digits` that no other given in the cell's units has. */
Digits digits_left(Puzzle puzzle, unsigned cell, Digits digits);
