/* The part of an input that is in memory: its glyphs, and the original text behind them.
 *
 *       released                           loaded
 *   ....+==================================+....    An offset counts glyphs from the start of the
 *       any offset in here may be looked at         input, so it stays valid as the window moves.
 *
 * Asking for more loads it, and makes every Piece stale. What is loaded never depends on how the
 * bytes arrive, except in one case: while `may_block` is off, a pause in a pipe looks like the end.
 * That sets `starved`, and the caller has to forget what it made of the text and try again. */
#pragma once

#include "read/text/decoder.h"
#include "read/text/piece.h"

typedef struct Window Window;
struct Window {
  Decoder decoder;
  const ReadOptions *options;
  Buffer original, glyphs;
  size_t converted;  /* the bytes of `original` that have their glyphs */
  uint64_t start;    /* the offset of the first glyph */
  uint64_t released; /* what lies before it may be dropped */
  uint64_t pinned;   /* but nothing from this offset on is released */
  bool ended;

  bool may_block, starved;
  bool keeps_puzzle_waiting; /* so a long pause is worth a message */
  bool told_of_waiting;
  uint64_t excerpts; /* that were asked for */

  /* A field of a record is read through a window of its own. Its places are those of this one. */
  Window *outer;
  uint64_t outer_offset;

  /* Where the last search ended, so that the next can go on from there. */
  struct {
    uint64_t offset, line, line_start;
  } counted;
  struct {
    size_t glyph, byte;
  } matched;
  struct {
    uint64_t from, to;
  } without_line_end;
};

typedef struct {
  Piece text;   /* without the line end */
  uint64_t end; /* after the line end */
  bool is_cut;  /* the line goes on beyond `text` */
} Line;

/* For a zeroed Window. */
void window_open(Window *window, Input input, const ReadOptions *options);
void window_close(Window *window);

static inline uint64_t window_end(const Window *window) {
  return window->start + window->glyphs.size;
}

/* The glyphs between two offsets that are loaded. */
Piece window_piece(const Window *window, uint64_t from, uint64_t to);

/* Loads at least one more glyph, and up to `wanted` if they come at once. False at the end. */
bool window_load(Window *window, size_t wanted);

/* The line, or the rest of one, from an offset on, cut off after `most` glyphs. False at the end,
 * and for a last line that a failure has cut short. */
bool window_line(Window *window, uint64_t offset, size_t most, Line *line);

/* Ends the input at an offset, for a reason that the user is told. */
void window_fail(Window *window, uint64_t offset, const char *failure);

/* The text as it was written. */
Piece window_original(Window *window, uint64_t from, uint64_t to);

/* Both count from 1. */
typedef struct {
  uint64_t line;
  uint32_t column;
} LinePlace;

LinePlace window_place(Window *window, uint64_t offset);

/* Spares window_place the counting, for a caller that knows where a line begins. */
static inline void window_note_line(Window *window, uint64_t offset, uint64_t line) {
  window->counted.offset = window->counted.line_start = offset;
  window->counted.line = line;
}

/* Writes the line around an offset and a caret under it, safe to show. Returns the column in
 * characters, where window_place counts glyphs. That takes a walk along the line, which a flood of
 * errors must not repeat, so only the first few get an excerpt. */
uint32_t print_excerpt(Buffer *out, Window *window, uint64_t offset);
