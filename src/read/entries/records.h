/* From a tree to entries. A record is the largest part of it that holds just one puzzle: all its
 * other fields are about that one. What stands outside the records is about each of them. */
#pragma once

#include "read/entries/state.h"

/* Reads the block at hand, which is a tree. False, with nothing done, if it holds no puzzle. */
bool read_records(Reader *reader);

/* The same in a file of answers. */
bool read_answer_records(Reader *reader);
