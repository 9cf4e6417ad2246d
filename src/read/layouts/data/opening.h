/* Where on a line of code a literal opens, if one does. */
#pragma once

#include "read/tokens/token.h"

/* The bracket, or NULL. The line is terminated. */
const char *find_literal(Piece line, bool may_list_answers);

/* A word of a literal as a cell, with each language's own name for a blank as a dot. */
Piece cell_of_word(Piece word);
