/* A stretch of a text that remembers where it stands, so that an error can point at it. */
#pragma once

#include "read/text/glyphs.h"

#include <assert.h>

#define DECIMAL_DIGITS "0123456789"

typedef struct {
  const char *text; /* not terminated */
  size_t size;
  size_t offset; /* from the start of the whole text */
} Slice;

static inline Slice subslice(Slice slice, size_t first, size_t size) {
  assert(first + size <= slice.size);
  return (Slice){slice.text + first, size, slice.offset + first};
}

/* The character at an index, or NUL beyond the end. */
static inline char slice_at(Slice slice, size_t index) {
  return (char)(index < slice.size ? slice.text[index] : '\0');
}

bool slice_equals(Slice slice, const char *text);
bool slice_begins(Slice slice, const char *text);

/* How many of its characters are in the set: in all, and at its start. */
size_t slice_count(Slice slice, const char *set);
size_t slice_span(Slice slice, const char *set);

/* These take something off the front of `rest`, and return it: */

/* so many characters; */
Slice slice_take(Slice *rest, size_t size);

/* all before the first separator, which stays; */
Slice slice_take_until(Slice *rest, char separator);

/* the separator that `rest` begins with, which is dropped, and all before the next one; */
Slice slice_take_field(Slice *rest, char separator);

/* the next run of characters that belong to a word. It is empty if there is none. */
Slice slice_take_word(Slice *rest, bool (*belongs)(char));

/* The number that decimal digits spell. It stops growing at a billion, so it cannot overflow. */
int slice_number(Slice digits);
