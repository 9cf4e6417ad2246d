/* Two engines take turns on one puzzle, so that neither has to wait for the slower.
 *
 * Turns are measured in ticks, and judged only between rounds. So who finishes first depends on
 * the puzzle alone, whether a round's two turns run side by side or one after the other. */
#pragma once

#include "base/threads/crew.h"
#include "compare/activity.h"
#include "puzzle/engine.h"

/* SAT confirms counts up to this. It adds a clause for each solution, and gets too slow beyond. */
enum { CONFIRMED_SOLUTIONS = 1000 };

/* Tells somebody that an engine is slow. Once it has worked for about 50 ms on a puzzle, this rings
 * before each of its turns. Zeroed, it is silent. */
typedef struct {
  void (*ring)(void *listener);
  void *listener;
} Alarm;

/* One engine's work on one puzzle. The engine must do nothing else between its turns. */
typedef struct {
  Engine *engine;
  Task task;
  Batch one;
  uint64_t earlier_ticks; /* that its effort held at the start */
  Gauge *gauge;           /* may be NULL */
  Alarm alarm;
} Runner;

/* Classic puzzles up to 9x9 stall neither engine, and are faster in whole batches. */
bool needs_rounds(Puzzle puzzle);

/* Paused before its first turn. */
Runner runner_start(Engine *engine, Task task, Batch one);

static inline bool is_paused(const Runner *runner) {
  return runner->one.outcomes->stop == STOP_PAUSED;
}

/* The lead has a first turn alone. Rounds follow until either has finished or given up, or the
 * count has outgrown SAT. Returns whether the other has an answer and the lead is still at work, or
 * was interrupted.
 * The crew may be NULL. */
bool race(Runner *lead, Runner *other, Crew *crew);

/* Goes on alone, for so many more ticks or UNLIMITED. */
void run_on(Runner *runner, uint64_t ticks);
