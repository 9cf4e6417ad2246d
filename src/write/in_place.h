/* Changes a puzzle within its own text, such as a data set's row, and leaves the rest as it is. */
#pragma once

#include "puzzle/symbols.h"
#include "puzzle/symmetry.h"

typedef struct {
  const char *text;
  size_t size;
  Grid puzzle;              /* as it was read from there */
  Symbols symbols;          /* without a blank, each grid keeps its own */
  const Symmetry *symmetry; /* may be NULL */
} Rewrite;

/* Appends the text, with the puzzle and every answer to it changed alike. Returns NULL, or why that
 * cannot be done without leaving something that no longer fits the puzzle. */
const char *rewrite_in_place(Buffer *out, const Rewrite *rewrite);
