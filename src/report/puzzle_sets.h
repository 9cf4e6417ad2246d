/* Which run files are about the same puzzles: shards of one run, or runs on one input. */
#pragma once

#include "bench/rows.h"

/* Sets each row's `puzzle_set`, and `reached`. The rows must still be in the order of their files.
 */
void number_puzzle_sets(BenchRun *run);
