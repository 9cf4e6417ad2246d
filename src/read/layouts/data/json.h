/* JSON objects: one record of JSON Lines, or a whole document. */
#pragma once

#include "read/layouts/data/nest.h"

/* Reads the puzzles of the object between two spots, which nests no deeper than MAX_NESTING. */
void read_json_object(Reader *reader, Spot first, Spot after);
