#pragma once

#include "generate/generate.h"
#include "operations/records.h"
#include "run/page.h"

typedef struct {
  Puzzle puzzle;
  Grid solution;   /* the full grid that it came from; the worker's */
  Stop stop;       /* STOP_BUDGET: no draft met the recipe. STOP_WRONG: the grids do not fit. */
  bool impossible; /* the rules and the givens to start from have no solution */
  const char *hopeless; /* with STOP_BUDGET: why no draft was even tried, or NULL */
} Generated;

Recipe recipe_of(const Settings *settings);

/* A seed for settings that have none. */
uint64_t new_seed(void);

/* Fills in an entry's grid with the puzzle that the settings and its index stand for, under its
 * rules. With `from_givens`, that grid is a puzzle to start from. */
Stop generate_entry(Worker *worker, const Entry *entry, bool from_givens, Generated *generated);

void record_generated(Record *record, Page *page, const Entry *entry, const void *result);
