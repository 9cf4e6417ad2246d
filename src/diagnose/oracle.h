/* Answers many small questions of the form "how many solutions does this grid have?". Explaining
 * and generating take hundreds for one puzzle, and the backtracker is fastest on a batch. So a
 * caller poses several grids, runs them together, and then reads each count. */
#pragma once

#include "base/array.h"
#include "compare/comparer.h"

/* In place of a count, for a question that was given up because of oracle_ration. */
#define UNDECIDED UINT64_MAX

/* Zeroed is ready for oracle_start. */
typedef struct {
  const Comparer *comparer;
  Pair pair;
  Shape shape;
  Rules rules;
  size_t count;  /* of the grids posed since the last run */
  Stop stop;     /* the first failure since the start; answers are worthless after one */
  bool rationed; /* see oracle_ration */
  uint64_t ticks_left;
  double deadline;           /* by now(); 0 for none. Set it yourself: it outlasts oracle_start. */
  bool cut_short;            /* a question has stayed undecided since the start */
  Buffer queries, solutions; /* grids */
  ARRAY(Outcome) outcomes;
  Digits overflow[MAX_CELLS]; /* takes a question for which there was no memory */
} Oracle;

/* Borrows the comparer's engines. All questions will have this puzzle's shape, and its rules until
 * others are put in their place. */
void oracle_start(Oracle *oracle, const Comparer *comparer, Puzzle like);
void oracle_free(Oracle *oracle);

/* From here on, all questions together get about so many ticks, and each at most 20,000 guesses.
 * One that needs more is UNDECIDED. */
void oracle_ration(Oracle *oracle, uint64_t ticks);

/* Whether a rationed oracle can still answer. If not, that counts as a question left undecided. */
bool oracle_has_ration(Oracle *oracle);

/* Adds a copy of a grid, and returns it to be changed before the next is added. */
Grid oracle_pose(Oracle *oracle, Grid grid);

/* Counts the solutions of all that were posed, up to a limit. The next pose starts anew. */
void oracle_run(Oracle *oracle, uint64_t limit);

static inline uint64_t oracle_found(const Oracle *oracle, size_t question) {
  assert(oracle->stop || question < oracle->outcomes.size);
  return oracle->stop ? 0 : oracle->outcomes.items[question].found;
}

/* As oracle_run, but keeps a solution of each question that has one, until the next run. */
void oracle_run_keeping(Oracle *oracle, uint64_t limit);

static inline Grid oracle_solution(const Oracle *oracle, size_t question) {
  assert(oracle_found(oracle, question) && oracle_found(oracle, question) != UNDECIDED);
  return grid_at((Grid){oracle->shape, oracle->solutions.data}, question);
}

/* Poses one grid, and counts. */
uint64_t oracle_count(Oracle *oracle, Grid grid, uint64_t limit);

/* The same, and if there is a solution, copies one to `solution`. The engines choose which. */
uint64_t oracle_solve(Oracle *oracle, Grid grid, uint64_t limit, Grid solution);
