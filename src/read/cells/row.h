/* Splits one line into the cells of a row, if it can be one. Whether it is depends on the lines
 * around it, and is settled by read/blocks/rows.h. */
#pragma once

#include "read/cells/token.h"

/* A framed row of 49 cells fits. */
enum { LONGEST_ROW_TEXT = 4096 };

typedef enum { LINE_TEXT, LINE_EMPTY, LINE_RULED, LINE_ROW } LineKind;

typedef struct {
  size_t first, width; /* of its tokens in the list */
  size_t stacks;       /* the boxes side by side that its bars or gaps show, or 0 */
  bool bare;           /* it is one word, such as "53..7...." */
  bool hollow;         /* all of its cells are blank */
  bool by_position;    /* its blanks are spaces */
} Row;

/* For LINE_ROW, appends the tokens. Unless `any_letters`, a short row is mostly digits and blanks.
 */
LineKind split_row(Piece line, bool any_letters, TokenList *tokens, Row *row);

/* "| 46 1 *359 | ...": a word for each of `cells`, that lists its candidates. Appends them, or
 * returns false and appends nothing. */
bool split_candidate_lists(Piece line, size_t cells, TokenList *tokens);
