/* An explanation in words, and as the fields of a record. */
#pragma once

#include "commands/common/records.h"
#include "diagnose/explain.h"
#include "run/page.h"

typedef struct {
  Puzzle puzzle;
  Symbols symbols;
  Result result;
  const Explanation *explanation; /* NULL without a verdict, or after `stop`; the worker's */
  Stop stop;                      /* why the search for an explanation gave up */
  uint64_t limit;                 /* of its count */
  unsigned unique_under; /* for a classic puzzle with several solutions: a bit for each switch */
} Explained;

/* The grid with the cells in question marked, and a few sentences. */
void print_explanation(Buffer *text, const Explained *explained, bool colour);

/* Each open cell's possible digits. Nothing unless there are several solutions. */
void print_candidates_table(Buffer *text, const Explained *explained);

/* Every field is there for every verdict, and null where it does not apply. */
void record_explanation(Record *record, Page *page, const Entry *entry, const void *result);
