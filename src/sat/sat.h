#pragma once

#include "core/engine.h"
#include "sat/solver.h"

/* The SAT engine. It owns the solver from here on, even if it returns NULL for lack of memory,
 * which it also does for a NULL solver. */
Engine *sat_open(Solver *solver, Encoding encoding);
