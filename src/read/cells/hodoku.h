/* The lines of HoDoKu's library, such as ":0000:x:+5.3.....:311 413::". A plus stands before a
 * digit that the player has placed, and "413" deletes the candidate 4 from r1c3. */
#pragma once

#include "read/cells/token.h"

/* False if the line is none. Else `cells` has its cells or its pencil marks, or `damage` is set. */
bool split_hodoku(Piece line, TokenList *cells, Damage *damage);
