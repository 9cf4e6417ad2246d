/* The fast path: 81 digits and dots, which is what large files consist of. */
#pragma once

#include "read/layouts/common/entries.h"

/* Adds the puzzle in these 81 bytes. False if they are not plain, or the options give them another
 * meaning. */
bool read_plain_puzzle(Reader *reader, Origin origin, const char *text);

/* Reads up to `wanted` plain lines that are at hand, and returns how many. It stops after a full
 * grid that may be the solution of the line before. */
size_t read_plain_lines(Reader *reader, size_t wanted);
