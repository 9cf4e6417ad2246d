/* A board, and all that can be inferred on it. */
#pragma once

#include "backtrack/general/matching.h"
#include "puzzle/watcher.h"

/* Zeroed is ready for inference_start. */
typedef struct {
  Board board;
  ARRAY(Candidate) trail;
  unsigned seen_by_locks; /* how much of the trail they have looked at */
  Matching matching;
  Watcher *watcher; /* is told what is inferred; may be NULL */
} Inference;

/* Loads a puzzle's candidates, to be followed by `infer`. False if memory ran out. */
bool inference_start(Inference *inference, const Geometry *geometry, Grid candidates);
void inference_free(Inference *inference);

/* Rules out all that singles, locked candidates and matching can. False if the board fails. */
bool infer(Inference *inference);

/* The same with singles only. */
bool infer_cheaply(Inference *inference);

/* Back to the size that the trail had after some inference that did not fail. What only
 * infer_cheaply had seen by then is never shown to the stronger kinds. */
void inference_undo(Inference *inference, unsigned trail_size);
