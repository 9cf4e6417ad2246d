/* Offers each line to the layouts in turn. */
#pragma once

#include "read/layouts/common/state.h"

/* Reads a line, a grid, or up to `wanted` plain lines. False at the end of the input. */
bool read_step(Reader *reader, size_t wanted);
