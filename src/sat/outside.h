#pragma once

#include "sat/solver.h"

/* Any DIMACS solver as a Solver. `command` is as --sat-solver takes it, and has passed
 * split_command. Returns NULL if memory ran out. */
Solver *outside_open(const char *command);
