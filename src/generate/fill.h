/* A full grid for a classic puzzle. */
#pragma once

#include "base/random.h"
#include "puzzle/grid.h"

/* A random full grid. It uses no engine, so a seed gives the same grid however they are tuned. */
void fill_randomly(Random *random, Grid grid);
