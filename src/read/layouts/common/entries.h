/* What a layout ends in: an entry for a puzzle, an answer or an error. */
#pragma once

#include "read/layouts/common/state.h"

/* Where a puzzle stands in the text. */
typedef struct {
  uint64_t line;
  uint64_t first_byte, end_byte;
  Layout layout;
} Origin;

/* The lines from `first` up to the cursor. */
static inline Origin origin_since(const Reader *reader, Mark first, Layout layout) {
  return (Origin){first.number, first.offset, reader->lines.cursor.offset, layout};
}

static inline Origin origin_without_text(Place place) {
  return (Origin){place.line.number, place.line.offset, place.line.offset, LAYOUT_LINE};
}

/* Adds a puzzle's entry, for the caller to fill its grid. NULL if memory ran out. */
Entry *add_puzzle(Reader *reader, Origin origin, Shape shape);

/* Adds a copy of a puzzle, whose rules have passed rule_fault. */
void add_variant(Reader *reader, Origin origin, Puzzle puzzle);

/* Adds the puzzle that the tokens spell, or the error in them. */
void accept_tokens(Reader *reader, Origin origin, Tokens tokens);

/* Adds an error in place of a puzzle. */
PRINTF_LIKE(4, 5) void reject(Reader *reader, Origin origin, Place place, const char *format, ...);

/* Takes back the last entry. */
void drop_entry(Reader *reader);

/* Adds a fault of the whole input. */
void report_fault(Reader *reader, uint64_t line, const char *problem);

/* Tells the user how answers were chosen in this input, unless that has been said already. */
PRINTF_LIKE(2, 3) void note_once(Reader *reader, const char *format, ...);

/* Between these two, what is read counts as the answer to the last puzzle. */
typedef struct {
  Chunk *chunk;
  uint64_t index, entries;
} Aside;

/* False, with nothing to end, if answers are not wanted. */
bool begin_answer(Reader *reader, Aside *aside);
void end_answer(Reader *reader, const Aside *aside);

/* Does this text say that there is no answer, as "" or "none" does, rather than being a damaged
 * one? */
bool is_placeholder(Piece answer);

/* Records that of the answer which was just read. */
void mark_placeholder(Reader *reader, const Aside *aside);
