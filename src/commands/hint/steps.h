/* The steps of one puzzle. Each is held against the solution before it is shown. */
#pragma once

#include "human/human.h"
#include "run/page.h"

/* One line of the results: a step, or words in its place. */
typedef struct {
  uint64_t number;  /* from 1 */
  const Step *step; /* NULL if there is none, and then `text` may say why */
  const char *text;
  const Human *human; /* to draw the grid from, as it is before the step; NULL for no drawing */
  Verdict verdict;
} Hint;

typedef struct {
  Page *page;
  const Entry *entry;
  Human *human;
  Grid solution;
  Budget budget;  /* its time is what is left for further steps */
  uint64_t shown; /* how many steps */
  Step step;      /* the last one, and its sentence */
  Buffer text;
} Steps;

/* Finds the next step and prints it, but does not take it. STOP_WRONG: it does not fit the
 * solution, and was not printed. */
Stop show_next_step(Steps *steps);

static inline bool draws_steps(const Settings *settings) {
  return settings->format == FORMAT_GRID || (settings->format == FORMAT_AUTO && settings->terminal);
}
