/* Work on numbered items that are all in memory, such as a handle's puzzles or the grids of an
 * array. Each has its own place for its result, so threads take portions of them in any order. */
#pragma once

#include "run/worker.h"

enum { PORTION_ITEMS = 1024 };

typedef struct {
  size_t first, end;
  /* Room for the work. It is as an earlier portion left it, or zeroed. */
  Chunk chunk;
  Buffer scratch;
} Portion;

typedef struct {
  const Settings *settings; /* for the workers, their number and the cancel flag */
  size_t count;
  size_t most_items; /* in a portion */
  void *context;
  bool (*work)(void *context, Worker *worker, Portion *portion); /* false if memory ran out */
} Portioning;

/* False if memory ran out. */
bool work_in_portions(Portioning portioning);
