/* Game ids of Solo, from Simon Tatham's puzzle collection: "3x3:9b8c2...". */
#pragma once

#include "read/layouts/common/entries.h"

/* Adds the puzzle of an id on the line, or its error. False if there is no id. */
bool read_solo_id(Reader *reader, Origin origin, Piece line);
