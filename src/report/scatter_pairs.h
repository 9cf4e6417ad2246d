/* Which engines meet in a scatter plot. */
#pragma once

#include "report/standings.h"

typedef struct {
  const Standing *x, *y;
} EnginePair;

/* Fills at most MAX_CONTESTANTS pairs, and returns how many. Each of the user's engines meets the
 * fastest of satdoku's. Without any, the fastest SAT engine meets the fastest backtracker. */
size_t choose_pairs(const Standings *standings, EnginePair *pairs);

/* Makes the engines in "A,B" the only pair of a sorted run. False after appending to `problem` why
 * they cannot be. */
bool wish_for_pair(BenchRun *run, const char *names, Buffer *problem);
