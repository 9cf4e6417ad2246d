/* Puzzles from nested lists, whatever language they were written in.
 *
 * A long list of cells is a puzzle. Short ones are rows, and make a grid when the list around them
 * closes. */
#pragma once

#include "read/layouts/common/entries.h"

/* The caller keeps within MAX_NESTING. */
void nest_open(Reader *reader, Spot spot);
void nest_close(Reader *reader, Spot after);
void nest_cell(Reader *reader, Piece cell);

/* A comma with no item before it: a blank in JavaScript, or a slip of the pen. */
void nest_hole(Reader *reader, Place place);

/* A string is a cell, a row, a whole puzzle, or a label. */
void nest_string(Reader *reader, Piece string);

/* Reads a string whose lines are the rows of one grid. False if they are not. */
bool nest_text(Reader *reader, Origin origin, Piece text);

/* Takes the waiting rows for all that there are. */
void nest_settle(Reader *reader);

static inline bool nest_is_idle(const Nest *nest) { return !nest->tokens.size; }

static inline void nest_reset(Nest *nest) { nest->depth = nest->row_count = nest->tokens.size = 0; }
