#pragma once

#include "base/random.h"
#include "diagnose/oracle.h"

/* A random solution of a puzzle that has one, and whose rules the oracle has. It follows from which
 * grids are solvable, so a seed gives the same one however the engines are tuned. */
void complete_randomly(Oracle *oracle, Random *random, Puzzle puzzle, Grid grid);
