/* Files of other programs that hold no grid to read. Each is named, once. */
#pragma once

#include "read/layouts/common/entries.h"

/* If the line shows such a file, adds an error and passes over the rest of the input. */
bool reject_foreign_file(Reader *reader, Origin origin, Piece line);
