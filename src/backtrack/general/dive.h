/* One turn of depth-first search on a branch. */
#pragma once

#include "backtrack/general/branch.h"
#include "backtrack/general/inference.h"
#include "backtrack/turns.h"

/* One thread's board. Zeroed is ready. */
typedef struct {
  Inference inference;
  unsigned open_count;
  uint16_t open[MAX_GROUPS]; /* the groups that the branch's start leaves undecided */
} Diver;

Stop dive(Diver *diver, const Geometry *geometry, Grid puzzle, Branch *branch, Turn *turn);
