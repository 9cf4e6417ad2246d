/* What a race is run on, and what it keeps meanwhile. */
#pragma once

#include "bench/contestant.h"

enum { MOST_TIMED_TOGETHER = 1024, MAX_REPETITIONS = 99 };

typedef struct {
  const Lineup *lineup;
  Setup referee;
  bool uniqueness, symmetries;
  unsigned repetitions;
  uint64_t seed;
  unsigned threads;
  const char *replay;      /* the options that chose the contestants and the task, for the record */
  _Atomic uint64_t *timed; /* counts up, for progress */
  /* For each contestant, what its solver first said on failing, or NULL. The caller frees them. */
  _Atomic(char *) *complaints;
} Terms;

typedef struct {
  Puzzle puzzles;
  size_t count;
  Row *rows;         /* for each puzzle one for each contestant, with `index` set */
  Verdict *verdicts; /* likewise; set along with the rows' endings, times and effort */
} Timings;

/* One thread's engines. Zeroed is ready to open. */
typedef struct {
  const Terms *terms;
  Engine *engines[MAX_CONTESTANTS];
  Comparer referee;
  double clock_cost;
  Buffer variants, solutions, outcomes, trials;
} Race;
