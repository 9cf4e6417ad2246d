/* From the timings of a batch to its rows. */
#pragma once

#include "bench/terms.h"
#include "sat/sat.h"

typedef struct {
  Outcome outcome;
  SatProfile profile;
  double batch_seconds;
  bool done;
} Trial;

/* One for each repetition. */
static inline Trial *trials_of(const Race *race, size_t puzzle, size_t contestant) {
  return (Trial *)(void *)race->trials.data +
         (puzzle * race->terms->lineup->count + contestant) * race->terms->repetitions;
}

static inline Goal goal_of(const Terms *terms) {
  return (Goal){terms->uniqueness ? ASK_VERDICT : ASK_ANY, PICK_NOTHING, 0};
}

/* Takes each engine's median on a puzzle, compares their verdicts, and fills in their rows. */
void judge_puzzle(Race *race, const Timings *timings, size_t index);
