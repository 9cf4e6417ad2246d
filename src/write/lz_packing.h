/* lz-string, the compression in the links of f-puzzles. read/formats/lzstring.c explains it. */
#pragma once

#include "base/buffer.h"

/* Appends UTF-8 text, packed, in base 64 that can stand in the path of a link. */
void print_lz_string(Buffer *out, const char *text);
