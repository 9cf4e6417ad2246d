/* From the timings of a batch to its rows. */
#pragma once

#include "bench/contest_terms.h"

/* A contestant's trials on a puzzle: one for each repetition. */
static inline Trial *trials_of(const Race *race, size_t puzzle, size_t contestant) {
  size_t first = (puzzle * race->terms->lineup->count + contestant) * race->terms->repetitions;
  assert(contestant < race->terms->lineup->count && first < race->trials.size);
  return race->trials.items + first;
}

static inline Goal goal_of(const Terms *terms) {
  return (Goal){terms->uniqueness ? ASK_VERDICT : ASK_ANY, PICK_NOTHING, 0};
}

/* Takes each engine's median on a puzzle, compares their verdicts, and fills in their rows. */
void conclude_trials(Race *race, const Timings *timings, size_t index);
