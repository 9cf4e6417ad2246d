/* Rows in which only upright bars show where the blanks are.
 *
 * Each function appends the row's tokens, or returns false and appends none. */
#pragma once

#include "read/tokens/token.h"

/* A bar on both sides of every cell, as in Markdown: "|5||3|". */
bool split_at_bars(Piece line, Buffer *tokens);

/* Bars between boxes, and cells in fixed columns: "| 5   3 |   7   |". */
bool split_by_position(Piece line, Buffer *tokens);
