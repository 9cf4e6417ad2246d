/* A piece of the input's glyphs, which knows where it stands. */
#pragma once

#include "read/text/glyphs.h"

#include <assert.h>

#define DECIMAL_DIGITS "0123456789"

typedef struct {
  const char *text; /* not terminated */
  size_t size;
  uint64_t at; /* how many glyphs of the input come before it */
} Piece;

/* Terminated text that stands nowhere in the input. */
static inline Piece piece_of(const char *text) { return (Piece){text, strlen(text), 0}; }

static inline Piece piece_slice(Piece piece, size_t first, size_t size) {
  return (Piece){piece.text + first, size, piece.at + first};
}

static inline Piece piece_from(Piece piece, size_t first) {
  return piece_slice(piece, first, piece.size - first);
}

/* A glyph of the piece, or NUL past its end. */
static inline char piece_at(Piece piece, size_t index) {
  return (char)(index < piece.size ? piece.text[index] : '\0');
}

static inline uint64_t piece_end(Piece piece) { return piece.at + piece.size; }

/* Without the white space around it; and without quotes as well. */
Piece piece_trim(Piece piece);
Piece piece_unquote(Piece piece);

bool piece_equals(Piece piece, const char *text);

/* These three ignore case. */
bool piece_is(Piece piece, const char *text);
bool piece_begins(Piece piece, const char *text);
bool piece_has(Piece piece, const char *text);

/* Is it one of the words in a list such as "row column box", in any case? */
bool is_among(Piece word, const char *list);

/* Is it at most one slip away: a letter added, dropped or changed, or two swapped? `meant` is in
 * lower case. */
bool is_misspelling(Piece typed, Piece meant);

/* How many of its glyphs are in the set, or pass the test. */
size_t piece_count(Piece piece, const char *set);
size_t piece_count_if(Piece piece, bool (*passes)(char));

/* Where the first glyph from the set is, or else the piece's size. */
size_t piece_find(Piece piece, const char *set);

/* How many glyphs at its start are from the set. */
size_t piece_span(Piece piece, const char *set);

/* Takes so many glyphs off the front of `rest`. */
Piece piece_take(Piece *rest, size_t size);

/* Takes all before the first separator, which stays. */
Piece piece_take_until(Piece *rest, char separator);

/* Drops the separator that `rest` begins with, and takes all before the next one. */
Piece piece_take_field(Piece *rest, char separator);

/* Takes the next run of glyphs that pass the test off the front of `rest`. */
bool next_word(Piece *rest, bool (*belongs)(char), Piece *word);

/* The value of up to nine digits, or -1 for anything else. */
int piece_number(Piece digits);

/* The comma, semicolon or tab that occurs most outside quotes, and how often. */
char find_delimiter(Piece line, size_t *count);

/* Takes the next field off the front of `rest`, without its quotes. A line has one field more than
 * it has delimiters. */
bool next_field(Piece *rest, char delimiter, Piece *field);
