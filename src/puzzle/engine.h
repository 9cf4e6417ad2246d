/* The one signature of every engine: a batch of puzzles and a task in, outcomes out.
 *
 * An Engine holds scratch memory, so each thread opens its own. */
#pragma once

#include "base/budget.h"
#include "puzzle/puzzle.h"
#include "puzzle/watcher.h"

#include <assert.h>

typedef struct {
  uint64_t limit;  /* stop at this many solutions, at least 1 */
  size_t keep;     /* store the first so many of them */
  bool repeatable; /* their order and the steps taken must depend on the puzzle alone */
  Budget budget;
  /* Go on after STOP_PAUSED. The engine's last call was for this same batch, of one puzzle. An
   * engine that cannot pause, such as the naive search, pays no attention to ticks. */
  bool resume;
  /* Unless NULL, it is told each step towards the first solution of the batch's one puzzle. A
   * backtracker then works on one board at a time, so that its steps have an order. */
  Watcher *watcher;
} Task;

typedef struct {
  uint64_t found; /* all there are, unless this is the limit or the engine stopped */
  Stop stop;
  Stop order_stop; /* set above the engines: why the search for the smallest solution gave up */
  Effort effort;   /* added to, not set */
  double confirming_seconds; /* set above the engines: the part after the other had answered */
  bool settled;              /* SAT alone: simplifying left its solver nothing to decide */
} Outcome;

typedef struct {
  size_t count;
  Puzzle puzzles;
  Outcome *outcomes;
  Grid solutions; /* `keep` for each puzzle */
} Batch;

typedef struct Engine Engine;
struct Engine {
  const char *name;
  bool ascending; /* finds solutions in lexicographic order */
  void (*solve)(Engine *engine, const Task *task, Batch batch);
  void (*close)(Engine *engine);
  const char *complaint; /* what its outside solver said when it last failed; may be NULL */
};

static inline void engine_close(Engine *engine) {
  if (engine)
    engine->close(engine);
}

static inline Batch batch_slice(Batch batch, const Task *task, size_t first, size_t count) {
  assert(first + count <= batch.count);
  return (Batch){count, puzzle_at(batch.puzzles, first), batch.outcomes + first,
                 grid_at(batch.solutions, first * task->keep)};
}

/* What an engine that takes puzzles one at a time needs for one of them. */
typedef struct {
  const Task *task;
  Puzzle puzzle;
  Grid solutions;
  uint64_t found; /* each engine counts with code of its own, so that one slip cannot fool two */
  Meter meter;
  bool settled;
} Attempt;

typedef Stop SolveOne(Engine *engine, Attempt *attempt);

/* Turns a function for one puzzle into one for a batch. */
void solve_each(Engine *engine, const Task *task, Batch batch, SolveOne *solve_one);
