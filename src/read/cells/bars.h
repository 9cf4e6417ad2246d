/* Rows of a framed grid in which a blank is not written out, so that the bars place the cells. Both
 * functions append the row's tokens, or return false and append nothing. */
#pragma once

#include "read/cells/token.h"

/* A bar after every cell, at any distance: "|5||3|1|". */
bool split_at_bars(Piece line, TokenList *tokens);

/* Bars at even distances, with spaces for blanks: "| 5   3 |   7   |". */
bool split_by_position(Piece line, TokenList *tokens);
