/* Finds the grids that a claim needs beyond its verdict's one or two. The backtracker alone will
 * do, since the checker tests each of them, and a proof shows that there are no more. */
#pragma once

#include "certify/manifest_text.h"
#include "run/worker.h"

/* A thread's memory for that. It starts zeroed, and holds the last statement's grids. */
typedef struct {
  Engine *engine;
  Buffer grids;
} Witnesses;

void witnesses_free(Witnesses *witnesses);

/* Gives the statement all solutions, unless they pass --limit. */
Stop list_all(Worker *worker, Witnesses *witnesses, Statement *statement);

/* Makes the statement of a unique puzzle minimal, if there is another solution without each of its
 * clues. If it stays as it is, `clue` is the first cell for which none was found. */
Stop show_minimal(Worker *worker, Witnesses *witnesses, Statement *statement, unsigned *clue);
