/* From a SAT solver's answer to a checked grid. */
#pragma once

#include "encode/model.h"
#include "puzzle/puzzle.h"

typedef struct {
  ModelKind kind;        /* MODEL_MALFORMED also for a model that is no solution */
  TextPosition position; /* of the problem */
  bool may_be_other_size;
} Decoded;

/* Fills in `grid`, by whichever numbering fits the model. If the answer is malformed, appends why
 * to `problem`, which has failed if memory ran out. */
Decoded decode_model(const Buffer *text, Puzzle puzzle, Grid grid, Buffer *problem);
