/* What the text around a grid says about it: blanks alone may be a ruled line or progress dots, and
 * a full grid may be the solution of the puzzle before it. */
#pragma once

#include "read/layouts/common/entries.h"

/* Takes note of the text that stands above or before whatever is read next. */
void note_heading(Reader *reader, Piece text);

/* Is the line before the cursor, which has only this blank, a puzzle? It may read ahead. */
bool is_empty_puzzle(Reader *reader, char blank);

/* As accept_tokens, but passes over a full grid that is headed as a solution. */
void accept_unless_solution(Reader *reader, Origin origin, Tokens tokens);
