/* The fast path: lines of 81 digits and dots go straight from the window into the chunk. */
#pragma once

#include "read/entries/state.h"

/* Reads up to `wanted` such lines that are at hand, and returns how many. It leaves the last one of
 * a run to the cutter, since what follows that may belong to it. */
size_t read_plain_lines(Reader *reader, size_t wanted);
