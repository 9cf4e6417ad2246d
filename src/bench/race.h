/* Timing the contestants on a batch: up to a thousand puzzles of one shape. */
#pragma once

#include "bench/contest_terms.h"

/* Returns false after appending the cause to `problem`. Close it either way. */
bool race_open(Race *race, const Terms *terms, Buffer *problem);
void race_close(Race *race);

/* STOP_CANCELLED or STOP_MEMORY leave the batch void. */
Stop race_run(Race *race, const Timings *timings);
