#pragma once

#include "diagnose/explain.h"
#include "run/solving.h"

typedef struct {
  Puzzle puzzle;
  Symbols symbols;
  Result result;
  const Explanation *explanation; /* NULL without a verdict, or after `stop`; the worker's */
  Stop stop;                      /* why the search for an explanation gave up */
  uint64_t limit;                 /* of its count */
  unsigned unique_under; /* for a classic puzzle with several solutions: a bit for each switch */
} Explained;

Stop explain_entry(Worker *worker, const Entry *entry, Explained *explained);
