/* One large count on several threads. */
#pragma once

#include "backtrack/kernel.h"

/* Shared by all engines of a run. One count has the crew at a time, which bounds the threads. */
typedef struct {
  unsigned threads;
  atomic_flag busy;
} Crew;

/* The backtracker, which calls in the crew for a puzzle with many solutions. The counts are the
 * same as without. Returns NULL if memory ran out. */
Engine *spread_open(const Kernel *kernel, Crew *crew);
