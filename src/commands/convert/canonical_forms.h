/* The canonical form of each of a worker's entries. */
#pragma once

#include "puzzle/canonical.h"
#include "run/worker.h"

/* Why a puzzle has no canonical form, or NULL if it has one. */
const char *why_no_canonical_form(Puzzle puzzle);

typedef struct {
  const char *problem; /* the entry's error, or why it has no form; else NULL */
  Grid form;           /* the worker's */
  Symmetry symmetry;   /* from the puzzle to its form */
} Canonical;

Stop canonical_entry(Worker *worker, const Entry *entry, Canonical *canonical);
