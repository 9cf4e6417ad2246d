/* A SAT solver's answer as text: the competition's "s" and "v" lines, or the result file of MiniSat
 * or Glucose. z3 leaves out a model's closing 0, and CaDiCaL gives up with "c UNKNOWN". */
#pragma once

#include "base/buffer.h"

enum { MAX_MODEL_BYTES = 64 << 20 };

typedef enum { MODEL_SATISFIABLE, MODEL_UNSATISFIABLE, MODEL_UNKNOWN, MODEL_MALFORMED } ModelKind;

typedef struct {
  size_t line, column; /* from 1 */
} TextPosition;

typedef struct {
  int8_t sign; /* 1 or -1; 0 if the model does not say */
  TextPosition position;
} Assignment;

typedef struct {
  ModelKind kind;
  const char *problem;   /* if it is malformed */
  TextPosition position; /* of the problem, or of the model's end */
  /* It lacks some variables and its closing 0, so it counts only if it fills the grid. */
  bool may_be_cut;
} Model;

/* Fills in `values` for the variables 1 to `variables`, which must be zeroed. Higher ones, and
 * lines that are no part of an answer, are passed over. */
Model model_parse(const char *text, size_t size, Assignment *values, int variables);
