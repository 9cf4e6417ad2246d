/* Each input file of a benchmark gets its own tables, even across the shards of a run. */
#pragma once

#include "bench/rows.h"

/* Sets each row's `input`, once the puzzle sets are numbered. An input that has several paths keeps
 * one of them. */
void number_inputs(BenchRun *run);
