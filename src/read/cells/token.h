/* Every layout comes down to tokens, one for each cell, that remember where they stood. */
#pragma once

#include "base/array.h"
#include "puzzle/grid.h"
#include "read/text/piece.h"

/* A token's text is spelled plainly: "5.0", "5e+00" and "05" become "5", and "-1", "null", "None"
 * and "NaN" become ".". An empty cell is "". */
typedef struct {
  uint64_t at;
  char text[16];
} Token;

typedef ARRAY(Token) TokenList;

/* A view of tokens that somebody else owns. */
typedef struct {
  const Token *items;
  size_t count;
} Tokens;

/* Enough to name a size that is refused, without a token for each byte of a huge line. It is no
 * square, so a list that was cut off here is never taken for a grid. */
enum { MOST_TOKENS = 60000 };

Token token_of(Piece piece);
void push_token(TokenList *list, Piece piece);
void push_each_character(TokenList *list, Piece piece);
void push_tokens(TokenList *list, Tokens tokens);

/* The items are never NULL, so that an empty list can be walked like any other. */
static inline Tokens tokens_of(const TokenList *list) {
  static const Token none;
  return (Tokens){list->items ? list->items : &none, list->size};
}

static inline Tokens tokens_slice(Tokens tokens, size_t first, size_t count) {
  assert(first + count <= tokens.count);
  return (Tokens){tokens.items + first, count};
}

static inline bool token_is_glyph(const Token *token) { return !token->text[0] || !token->text[1]; }

static inline bool token_is_blank(const Token *token) {
  return !token->text[0] || (!token->text[1] && is_usual_blank(token->text[0]));
}

size_t count_blanks(Tokens tokens);

/* Its value if it is a number of one or two digits, else -1. */
int token_number(const Token *token);

/* One glyph, a small number or empty: something that could be a cell of some grid. */
bool token_is_cell(const Token *token);
bool piece_is_cell(Piece piece);

/* The digits of a token like "1358", or 0 if it is not a set of digits from 1 to 9. */
Digits token_candidates(const Token *token);

/* The value of a row's or column's label, such as "3", "c3" or "D", else -1. */
int token_label(const Token *token);

/* Do they count up from 0 or 1, as labels do? */
bool tokens_ascend(Tokens tokens);

/* A number below VALUE_CODES that two tokens share if they are the same value, or 0 for a blank or
 * anything else that is no value. */
enum { VALUE_CODES = 256 };
unsigned value_code(const Token *token);

/* What is wrong with a grid, and where. Only the first thing that is noted counts. */
typedef struct {
  uint64_t at;
  char problem[200]; /* empty while nothing is wrong */
} Damage;

/* Returns false, for its caller to pass on. */
PRINTF_LIKE(3, 4) bool note_damage(Damage *damage, uint64_t at, const char *format, ...);
