/* The words of a benchmark. The contest is all of it, and its terms are its settings. Each thread
 * runs a race on one batch of puzzles after another. A trial is one timing of one contestant on one
 * puzzle. */
#pragma once

#include "bench/contestant.h"
#include "sat/sat.h"

enum { MOST_TIMED_TOGETHER = 1024, MAX_REPETITIONS = 99 };

typedef struct {
  const Lineup *lineup;
  Setup referee; /* of the engines that settle a verdict where the contestants do not */
  bool uniqueness, symmetries;
  unsigned repetitions;
  uint64_t seed;
  unsigned threads;
  const char *replay;      /* the options that chose the contestants and the task, for the record */
  _Atomic uint64_t *timed; /* counts up, for progress */
  /* For each contestant, what its solver first said on failing, or NULL. The caller frees them. */
  _Atomic(char *) *complaints;
} Terms;

/* A batch of puzzles, and where its results go. */
typedef struct {
  Puzzle puzzles;
  size_t count;
  Row *rows;         /* for each puzzle one for each contestant, with `index` set */
  Verdict *verdicts; /* likewise; set along with the rows' endings, times and effort */
} Timings;

typedef struct {
  Outcome outcome;
  SatProfile profile;
  double batch_seconds; /* its share of the time for the whole batch in one call */
  bool done;
} Trial;

/* One thread's engines. Zeroed is ready to open. */
typedef struct {
  const Terms *terms;
  Engine *engines[MAX_CONTESTANTS];
  Comparer referee;
  double clock_cost;
  Buffer puzzles, solutions; /* grids */
  ARRAY(Outcome) outcomes;
  ARRAY(Trial) trials;
} Race;
