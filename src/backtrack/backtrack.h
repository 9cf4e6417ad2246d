#pragma once

#include "backtrack/kernel.h"

/* The fast backtracker: SIMD lanes on 9x9, and the failure-weighted search for the rest.
 * Returns NULL if memory ran out. */
Engine *backtrack_open(const Kernel *kernel);
