#pragma once

#include "core/grid.h"
#include "core/random.h"

/* A random full grid. It uses no engine, so a seed gives the same grid however they are tuned. */
void fill_randomly(Random *random, Grid grid);
