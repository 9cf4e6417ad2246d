/* Breaks text into lines for a terminal. */
#pragma once

#include "base/buffer.h"

enum { PAGE_WIDTH = 80 };

/* Continues a line that is `indent` columns in, and ends the last. */
void print_wrapped(Buffer *text, const char *words, size_t indent);
