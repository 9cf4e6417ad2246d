/* lz-string, the compression in the links of f-puzzles. */
#pragma once

#include "base/buffer.h"

/* A link can expand with the square of its length, so there is a limit, in UTF-16 units. */
enum { MAX_EXPANSION = 1 << 20 };

typedef enum { EXPANDED, EXPANSION_CUT_SHORT, EXPANSION_DAMAGED, EXPANSION_TOO_LONG } Expansion;

/* Appends as UTF-8 what terminated base 64 holds, and sets `used` to how far that was read. The
 * text may have %-escapes, and spaces for plus signs. A lack of memory shows in `out`. */
Expansion expand_lz_string(const char *text, Buffer *out, size_t *used);
