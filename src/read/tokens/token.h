/* Every layout comes down to tokens, one for each cell, that remember where they stood. */
#pragma once

#include "read/text/glyphs.h"
#include "read/text/lines.h"

typedef struct {
  Mark line;
  uint32_t column; /* from 0, in glyphs */
} Place;

/* Glyphs from one place on, not terminated. */
typedef struct {
  const char *text;
  size_t size;
  Place place;
} Piece;

/* Terminated text that stands nowhere in the input, such as a parsed key. */
static inline Piece piece_of_text(const char *text) {
  return (Piece){text, strlen(text), {{0}, 0}};
}

static inline Piece piece_slice(Piece piece, size_t first, size_t size) {
  return (Piece){
      piece.text + first, size, {piece.place.line, piece.place.column + (uint32_t)first}};
}

/* Replaces the buffer's contents with the line's glyphs. */
static inline Piece piece_of_line(Buffer *glyphs, Line line) {
  const char *text = to_glyphs(glyphs, line.text, line.size);
  return (Piece){text, strlen(text), {line.mark, 0}};
}

/* Without the spaces and quotes around it. */
Piece piece_trim(Piece piece);

bool piece_is(Piece piece, const char *word); /* in any case */
bool piece_has(Piece piece, const char *word);
size_t piece_count(Piece piece, const char *glyphs);

/* Takes the next run of glyphs that pass the test off the front of `rest`. */
bool next_word(Piece *rest, bool (*belongs)(char), Piece *word);

/* The comma, semicolon or tab that occurs most outside quotes, and how often. */
char find_delimiter(Piece line, size_t *count);

/* Takes the next field off the front of `rest`, trimmed. A line has one more than delimiters. */
bool next_field(Piece *rest, char delimiter, Piece *field);

/* Is it a number with a power of ten, as NumPy and spreadsheets write them? */
bool has_exponent(Piece number);

/* "5.0", "5e+00" and "05" are stored as "5"; "-1", "null", "None" and "NaN" as "."; an empty cell
 * as "". */
typedef struct {
  Place place;
  char text[12];
} Token;

typedef struct {
  Token *items;
  size_t count;
} Tokens;

/* Enough to name a size that is refused, without a token for each byte of a huge line. It is no
 * square, so a list that was cut off here is never taken for a grid. */
enum { MOST_TOKENS = 60000 };

Token token_of(Piece piece);
void push_token(Buffer *tokens, Piece piece);
void push_each_glyph(Buffer *tokens, Piece piece);

/* The items are never NULL, so that an empty list can be walked like any other. */
static inline Tokens tokens_from(const Buffer *tokens, size_t first) {
  static Token none;
  return (Tokens){tokens->data ? (Token *)(void *)tokens->data + first : &none,
                  tokens->size / sizeof(Token) - first};
}

static inline bool token_is_glyph(const Token *token) { return !token->text[0] || !token->text[1]; }

static inline bool token_is_blank(const Token *token) {
  return !token->text[0] || (!token->text[1] && is_usual_blank(token->text[0]));
}

/* Its value if it is a number of one or two digits, else -1. */
int token_number(const Token *token);

/* One glyph, a small number or empty: something that could be a cell of some grid. */
bool token_is_cell(const Token *token);

/* The digits of a token like "1358", or 0 if it is not a set of digits from 1 to 9. */
Digits token_candidates(const Token *token);

/* The value of a row's or column's label, such as "3", "c3" or "D", else -1. */
int token_label(const Token *token);

/* Do they count up from the start, as labels do? */
bool tokens_ascend(Tokens tokens);
