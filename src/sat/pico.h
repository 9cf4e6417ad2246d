#pragma once

#include "sat/solver.h"

/* PicoSAT as a Solver. Returns NULL if memory ran out. */
Solver *pico_open(void);

const char *pico_version(void);
