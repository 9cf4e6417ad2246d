/* Random paths from a variant to a solution or a dead end, from which its count is estimated. */
#pragma once

#include "backtrack/variant/boards.h"
#include "base/random.h"

/* Zeroed is ready for paths_start. */
typedef struct {
  Network network;
  Boards boards;
  uint16_t start[MAX_VARIANT_CELLS];
  uint64_t work; /* about how many candidates the paths have ruled out */
} Paths;

/* False if memory ran out. */
bool paths_start(Paths *paths, Puzzle puzzle);
void paths_free(Paths *paths);

/* Follows a path in each lane, and returns how many reached a solution. For each of those, it gives
 * the logarithm to base 10 of one over its chance. */
size_t follow_paths(Paths *paths, Random *random, double log_weights[PACK_LANES]);
