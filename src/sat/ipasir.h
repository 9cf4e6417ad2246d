/* The solver that the build linked through the IPASIR interface, if any. */
#pragma once

#include "sat/solver.h"

/* Its name and version, or NULL if there is none. */
const char *linked_solver_name(void);

/* Returns NULL if memory ran out, or there is none. */
Solver *linked_solver_open(void);
