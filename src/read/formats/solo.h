/* Game ids of Solo, from Simon Tatham's puzzle collection, such as "2x2:1b4b1b1b4b1". */
#pragma once

#include "read/formats/draft.h"
#include "read/formats/slice.h"

/* Reads the first id in a line. False if there is none. */
bool read_solo_id(Draft *draft, Slice line);
