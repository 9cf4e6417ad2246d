/* .Pair and .PairX allow any table of digit pairs along a line, as in ".Pair~KEY~_NAME~R1C1~R1C2".
 * The key has a bit for each pair, six to a character. An empty argument or a name starts a new
 * line. */
#pragma once

#include "read/formats/iss/item_arguments.h"

/* satdoku writes the rules that ISS lacks in this way. A line with the name and the table of such a
 * rule becomes that rule again. */
bool read_iss_pairs(IssParser *parser, Rule *table);
