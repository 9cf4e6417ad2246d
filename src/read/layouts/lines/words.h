/* A word for each cell, where lines are no rows or a word is more than a cell's symbol. */
#pragma once

#include "read/layouts/common/state.h"

/* Each reads from the cursor. False, with the cursor anywhere, if the text is something else. */

/* One cell a line. */
bool read_cell_lines(Reader *reader);

/* 81 groups of candidates on a line. */
bool read_candidate_line(Reader *reader);
