#pragma once

#include "base/buffer.h"

/* Marks a byte that is not part of valid UTF-8; the byte is in the low bits. */
enum { STRAY_BYTE = 0x200000 };

/* Reads one character from text that is not at its end, and moves on. */
uint32_t utf8_next(const char **text, const char *end);

void utf8_append(Buffer *text, uint32_t character);
