/* Game ids of Solo, from Simon Tatham's puzzle collection, such as "2x2:1b4b1b1b4b1". */
#pragma once

#include "read/formats/draft.h"
#include "read/text/piece.h"

bool has_solo_id(Piece line);

/* Reads the first id in a line. False if there is none, or it has a problem. */
bool read_solo_id(Draft *draft, Piece line);
