/* The text of an input as UTF-8. It is taken to be that already, unless it begins with the byte
 * order mark of UTF-16 or UTF-32. */
#pragma once

#include "read/text/source.h"

#include <iconv.h>

typedef struct {
  Source source;
  bool started, converts;
  iconv_t converter;
  Buffer waiting; /* bytes for the converter */
} Decoder;

/* Appends more text. Returns false at the end, which the source's `failure` may explain. */
bool decoder_read(Decoder *decoder, Buffer *text);

void decoder_close(Decoder *decoder);
