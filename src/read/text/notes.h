/* A list of short notes in one text, joined by "; " and safe to show. */
#pragma once

#include "base/buffer.h"

/* The arguments may be text from the input. A note that is there already is not added again, and a
 * file with thousands of unknown keys gets the first few named. */
PRINTF_LIKE(2, 0) void add_note_list(Buffer *notes, const char *format, va_list arguments);
PRINTF_LIKE(2, 3) void add_note(Buffer *notes, const char *format, ...);

/* Adds each of another list's notes. */
void add_notes(Buffer *notes, const char *others, size_t size);

bool has_note(const Buffer *notes, const char *note, size_t size);
