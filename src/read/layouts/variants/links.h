/* Links to puzzles. Those of f-puzzles hold all of one; the others are named and refused. */
#pragma once

#include "read/layouts/common/entries.h"

/* False if the terminated text has no link, or one that only credits a puzzle beside it. */
bool read_links(Reader *reader, Origin origin, Piece text);
