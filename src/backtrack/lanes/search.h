/* The lane search, under one name for each instruction set. */
#pragma once

#include "backtrack/lanes/frame.h"
#include "puzzle/engine.h"

enum { MAX_LANES = 32 };

/* The branches that each lane has yet to try. A guess fills a cell, so 81 is enough, and one more
 * for a lane that guesses just as its last cells fall. */
typedef struct {
  Frame frames[MAX_LANES][82];
} LaneStacks;

/* A puzzle that is a branch of a larger one. */
typedef struct {
  uint16_t mirrors;
  size_t first_left, left; /* its frames among the leftovers, oldest first */
} Part;

typedef struct {
  Part *each;       /* one for each puzzle of the batch */
  bool counting;    /* the whole puzzle has only counting left to do */
  Frames leftovers; /* the branches that parts had yet to try when their steps ran out */
} Parts;

/* Searches 9x9 puzzles. One that takes too long for a batch stops with STOP_NO_HEADWAY. `parts` is
 * NULL for whole puzzles. */
typedef void LaneSearch(LaneStacks *stacks, const Task *task, Batch batch, Parts *parts);

LaneSearch search_lanes_baseline, search_lanes_avx2, search_lanes_avx512;
