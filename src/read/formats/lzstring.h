/* lz-string, the compression in the links of f-puzzles and of other setters' tools. */
#pragma once

#include "read/text/piece.h"

/* A link can expand with the square of its length, so there is a limit, in UTF-16 units. */
enum { MAX_EXPANSION = 1 << 20 };

typedef enum { EXPANDED, EXPANSION_CUT_SHORT, EXPANSION_DAMAGED, EXPANSION_TOO_LONG } Expansion;

/* Takes base 64 off the front of `rest`, as far as it is needed or good, and appends what it holds
 * as UTF-8. It may have %-escapes, and spaces for plus signs. A lack of memory shows in `out`. */
Expansion expand_lz_string(Piece *rest, Buffer *out);
