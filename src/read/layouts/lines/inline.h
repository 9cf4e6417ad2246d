/* A puzzle within one line, or within one field, string or attribute. */
#pragma once

#include "read/layouts/common/entries.h"

/* For text that is meant to be a puzzle: adds it, or the error. */
void read_field(Reader *reader, Origin origin, Piece field);

/* For a line that may be anything. False if it has no puzzle, or could be a row of a grid. */
bool read_inline_puzzle(Reader *reader, Origin origin, Piece line);

/* For a line that no layout wanted: adds an error and returns true if it is mostly cells. */
bool reject_if_damaged(Reader *reader, Origin origin, Piece line);

/* OpenSudoku: every data="..." attribute on the line. False if there is none. */
bool read_attributes(Reader *reader, Origin origin, Piece line);
