/* .Pair and .PairX: any table on the cells of a line. */
#pragma once

#include "read/formats/iss/item_arguments.h"

/* A line that has the name and the table of a rule that ISS lacks becomes that rule. */
bool read_iss_pairs(IssParser *parser, Rule *table);
