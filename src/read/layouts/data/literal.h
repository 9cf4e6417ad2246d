/* Array literals of JSON, Python, NumPy and C. One scanner reads them all, as it goes, so a long
 * list of puzzles streams. It hands JSON objects to a JSON parser. */
#pragma once

#include "read/layouts/common/state.h"

/* Starts a literal if one opens on this line, which the cursor has just passed. */
bool literal_begin(Reader *reader, Line line, Piece glyphs);

/* Of a literal that has just begun: is it a list, and no object? */
bool literal_is_list(const Reader *reader);

/* Reads on, until it has added an entry or the literal is over. */
void literal_continue(Reader *reader);
