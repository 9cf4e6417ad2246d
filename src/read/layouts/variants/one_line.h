/* 9x9 killers and jigsaws on one line: JSudoku's "3x3::k:", sums and pointers, and 162 cells. */
#pragma once

#include "read/layouts/common/entries.h"

/* Adds the puzzle or its error. False if the line is none of them. */
bool read_one_line_variant(Reader *reader, Origin origin, Piece line);
