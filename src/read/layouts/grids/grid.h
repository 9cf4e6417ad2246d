/* Grids of rows: bare, banded, framed or out of a spreadsheet. */
#pragma once

#include "read/layouts/common/state.h"

/* Reads a grid, or the error in one, from the cursor. Returns false, with the cursor past one line,
 * if that line is no part of a grid. */
bool read_grid(Reader *reader);
