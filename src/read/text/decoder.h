/* The text of an input as UTF-8, whatever it was saved as. Files that are no text are refused. */
#pragma once

#include "read/text/source.h"

enum { SHORTEST_PUZZLE = 16, SNIFFED_BYTES = 512 };

typedef struct {
  Source source;
  bool started;
  unsigned unit_size; /* 1, or 2 and 4 for UTF-16 and UTF-32 */
  bool big_endian;
  uint32_t high_surrogate;
  size_t held; /* bytes of a unit that is not yet whole */
  char block[SOURCE_BLOCK + SNIFFED_BYTES];
} Decoder;

/* Appends more text. Returns false at the end, which the source's `failure` may explain. */
bool decoder_read(Decoder *decoder, Buffer *text);
