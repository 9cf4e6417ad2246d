/* Givens as three numbers each, whatever stands around them: "1 2 7", "127", "(1,2,7)",
 * "given(1,2,7).", "r1c2=7" or "grid[1][2] = 7". */
#pragma once

#include "read/layouts/common/state.h"

/* Reads a list from the cursor. False, with the cursor anywhere, if none starts on that line. */
bool read_triples(Reader *reader);
