/* HoDoKu's library line, ":technique:digits:cells:deleted candidates:…". A "+" stands before each
 * digit that was placed rather than given, and "418" deletes the 4 from r1c8. */
#pragma once

#include "read/layouts/common/entries.h"

/* False if the text is neither such a line nor its 81 cells alone. */
bool read_hodoku(Reader *reader, Origin origin, Piece text);
