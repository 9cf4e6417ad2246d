/* What each engine achieved on the puzzles of one group. */
#pragma once

#include "report/groups.h"

/* A figure that does not apply is NAN. Times are in seconds. */
typedef struct {
  const char *name;
  const Row *row; /* its first, for what they all share */
  double *times;  /* sorted; INFINITY for those it did not solve */

  double solved, timeouts, wrong, failed, settled;
  double median, p99;                    /* INFINITY if that puzzle ran out of time */
  double total, par2, ratio;             /* NAN unless it is ranked */
  double batch_total, rate, batch_ratio; /* likewise */
  double spread;                         /* percent */
  double startup;

  /* Means of the solved. */
  double encode, load, search;
  double guesses, decisions, propagations, clauses;
} Standing;

/* A wrong or failed answer has no time and is no timeout, so it leaves no total to rank. */
static inline bool is_ranked(const Standing *engine) { return engine->wrong + engine->failed == 0; }

typedef struct {
  const BenchRun *run;
  Standing engines[MAX_CONTESTANTS]; /* the best first, without those that declined the puzzles */
  size_t count, puzzles;
  ARRAY(double) times; /* of all engines */
} Standings;

/* For the rows of one group. False if memory ran out. Free it either way. */
bool standings_of(Standings *standings, const BenchRun *run);
void standings_free(Standings *standings);

static inline bool is_row_of(const Standing *engine, const Row *row) {
  return row->entrant == engine->row->entrant;
}

/* A timeout counts at the limit. A wrong or failed answer has no time. */
static inline double time_of(const Row *row) {
  return row->ending == ENDING_SOLVED    ? row->seconds
         : row->ending == ENDING_TIMEOUT ? row->timeout
                                         : NAN;
}

/* The nearest rank, so that a quantile is always a time that was measured. */
static inline size_t quantile_rank(size_t count, size_t percent) {
  assert(count > 0 && percent > 0 && percent <= 100);
  return (count * percent + 99) / 100 - 1;
}
