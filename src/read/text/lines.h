/* The lines of an input, with a cursor that can go back as far as the last release. */
#pragma once

#include "read/text/decoder.h"

enum { MAX_LINE_BYTES = 64 << 20 };

/* The start of a line. */
typedef struct {
  uint64_t offset, number;
} Mark;

/* Without its line end. The text is valid until more is read. */
typedef struct {
  Mark mark;
  const char *text;
  size_t size;
} Line;

typedef struct {
  Decoder decoder;
  Buffer window;
  uint64_t window_offset, released;
  Mark cursor;   /* may be set to any mark since the release */
  Mark cut_line; /* the last that came in parts */
  bool pinned;   /* a release lets nothing go */
  bool ended;
} Lines;

/* For zeroed Lines. */
void lines_open(Lines *lines, Input input, const atomic_bool *cancel);
void lines_close(Lines *lines);

/* LF, CRLF and CR all end a line. A last line that a failure cut short is not returned. A very
 * long list comes in parts that share a line number, so that it streams. */
bool lines_next(Lines *lines, Line *line);

/* Is there a next line, or the end, within so many milliseconds? */
bool lines_ready(Lines *lines, int milliseconds);

/* Is it known, without waiting, that nothing follows? */
bool lines_exhausted(Lines *lines);

static inline void lines_release(Lines *lines) { lines->released = lines->cursor.offset; }

static inline const char *lines_at(const Lines *lines, uint64_t offset) {
  return lines->window.data + (offset - lines->window_offset);
}

/* The bytes at hand from an offset on. */
static inline size_t lines_available(const Lines *lines, uint64_t offset) {
  return lines->window.size - (offset - lines->window_offset);
}

/* How far into its line a part begins. */
static inline uint32_t lines_indent(const Lines *lines, Mark part) {
  return part.number == lines->cut_line.number ? (uint32_t)(part.offset - lines->cut_line.offset)
                                               : 0;
}

/* Ends the input here. */
void lines_fail(Lines *lines, const char *failure);
