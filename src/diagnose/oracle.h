/* Many small "how many solutions?" questions, asked together so that they fill the lanes. */
#pragma once

#include "compare/comparer.h"

/* In place of a count, for a question that got too little of a ration. */
#define UNDECIDED UINT64_MAX

/* Zeroed is ready for oracle_start. */
typedef struct {
  const Comparer *comparer;
  Pair pair;
  Shape shape;
  Rules rules;
  size_t count;
  Stop stop;     /* the first failure since the start; answers are worthless after one */
  bool rationed; /* see oracle_ration */
  uint64_t ticks_left;
  double deadline; /* by now(); 0 for none. Set it yourself: it outlasts oracle_start. */
  bool cut_short;  /* a question has stayed undecided since the start */
  Buffer queries, outcomes, solutions;
  Digits overflow[MAX_CELLS]; /* takes a question for which there was no memory */
} Oracle;

/* Borrows the comparer's engines. All questions will have this puzzle's shape, and its rules until
 * others are put in their place. */
void oracle_start(Oracle *oracle, const Comparer *comparer, Puzzle like);
void oracle_free(Oracle *oracle);

/* From here on, all questions together get about so many ticks, and no single one gets them all. */
void oracle_ration(Oracle *oracle, uint64_t ticks);

/* Whether a rationed oracle can still answer. If not, that counts as a question left undecided. */
bool oracle_has_ration(Oracle *oracle);

/* Adds a copy of a grid, and returns it to be changed before the next is added. */
Grid oracle_pose(Oracle *oracle, Grid grid);

/* Counts the solutions of all that were posed, up to a limit. The next pose starts anew. */
void oracle_run(Oracle *oracle, uint64_t limit);

static inline uint64_t oracle_found(const Oracle *oracle, size_t question) {
  return oracle->stop ? 0 : ((const Outcome *)(const void *)oracle->outcomes.data)[question].found;
}

/* As oracle_run, but keeps a solution of each question that has one, until the next run. */
void oracle_run_keeping(Oracle *oracle, uint64_t limit);

static inline Grid oracle_solution(const Oracle *oracle, size_t question) {
  return grid_at((Grid){oracle->shape, oracle->solutions.data}, question);
}

/* Poses one grid, and counts. */
uint64_t oracle_count(Oracle *oracle, Grid grid, uint64_t limit);

/* The same, and if there is a solution, copies one to `solution`. Which is up to the engines. */
uint64_t oracle_solve(Oracle *oracle, Grid grid, uint64_t limit, Grid solution);
