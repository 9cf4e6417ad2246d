/* Runs a benchmark's batches on its threads, and gathers their rows. */
#pragma once

#include "bench/race.h"
#include "bench/selection.h"

/* False if memory ran out. An interrupt leaves the rows of the batches that were done. */
bool hold_contest(BenchRun *run, Terms terms, const Selection *selection);
