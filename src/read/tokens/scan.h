/* Words, numbers and signs from the cursor on, for layouts that do not keep to lines. */
#pragma once

#include "read/tokens/token.h"

typedef struct {
  Lines *lines;
  Buffer *glyphs;
  uint64_t limit; /* the offset at which it gives up */
  bool cut;       /* it has given up */
  Piece rest;     /* of the line; without text between lines */
  Piece word;     /* the last that was read; valid until the next line begins */
} Scan;

enum { SCAN_END = 0, SCAN_WORD = 'a', SCAN_NUMBER = '0' };

Scan scan_from_cursor(Lines *lines, Buffer *glyphs);

/* Returns one of the above, a sign, or '\n' at the end of a line. It waits for a line only when
 * asked for what follows a '\n'. */
char scan_next(Scan *scan);

static inline void scan_skip_line(Scan *scan) {
  if (scan->rest.text)
    scan->rest = piece_slice(scan->rest, scan->rest.size, 0);
}

/* The value of a run of digits, up to 9999. */
int number_of(Piece digits);

/* Is it, in any case, one of these words, which have spaces between them? */
bool is_among(Piece word, const char *words);
