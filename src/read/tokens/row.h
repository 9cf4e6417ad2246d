/* One line as a row of a grid. */
#pragma once

#include "read/tokens/token.h"

typedef enum {
  LINE_TEXT,
  LINE_EMPTY, /* or a comment */
  LINE_RULED, /* part of a frame */
  LINE_ROW,
} LineKind;

/* What parts a row from the one above: nothing, one ruled line, or anything else. */
typedef enum { GAP_NONE, GAP_RULED, GAP_WIDE } Gap;

typedef struct {
  Mark line, end;
  size_t first, width; /* its tokens */
  bool bare;           /* packed, with nothing between its cells */
  bool hollow;         /* all blanks, so perhaps a ruled line or an empty spreadsheet row */
  bool by_position;    /* cut up by the bars of a frame, with spaces for blanks */
  Gap gap;
} Row;

/* Appends a row's tokens. It blanks out brackets and comments in `glyphs`, which is the line's
 * text. With `any_letters`, letters may be the cells of a small grid. */
LineKind split_row(char *glyphs, Piece line, bool any_letters, Buffer *tokens, Row *row);

static inline Tokens row_tokens(const Buffer *tokens, const Row *row) {
  return (Tokens){tokens_from(tokens, row->first).items, row->width};
}

/* Are they 16 cells up to 4, or 36 up to 6? */
bool fit_small_puzzle(Tokens tokens);

/* Rows of 16 or 36 cells: are they each a 4x4 or 6x6 puzzle, rather than parts of a large one? */
bool are_small_puzzles(const Buffer *tokens, const Row *rows, size_t count);

bool has_repeated_value(Tokens tokens);
