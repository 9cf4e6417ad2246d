/* What the name of a column or a JSON key says about its value. */
#pragma once

#include "read/tokens/token.h"

/* The later, the likelier to hold the puzzle. */
typedef enum {
  NAME_SOLUTION,
  NAME_OTHER,
  NAME_HINTS_AT_PUZZLE,
  NAME_GRID,
  NAME_PUZZLE,
  NAME_KINDS
} NameKind;

NameKind classify_name(Piece name);
