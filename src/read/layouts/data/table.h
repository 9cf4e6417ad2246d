/* Data sets: a header line, and a puzzle in one column of each row after it.
 *
 * Any line of text may turn out to be a header. It becomes one when the next line has as many
 * fields, and a puzzle among them. */
#pragma once

#include "read/layouts/common/state.h"

/* Is it a header that numbers 81 columns, and so could pass for cells? */
bool numbers_cell_columns(Piece line);

void table_note_text(Reader *reader, Line line);

/* Is the last line a header whose first column holds ISS text? */
bool table_may_begin_with_iss(Reader *reader);

/* Starts a table if the last line was a header for this one. */
void table_consider(Reader *reader, Piece line);

/* The same for a line that begins as a comment does, but may be a row with an id such as "#1". If
 * so, the cursor goes back to it. */
void table_consider_comment(Reader *reader, Piece line);

/* Reads the row at the cursor. False, with the cursor unchanged, if the table ends there. */
bool read_table_row(Reader *reader);
