/* Two keys of f-puzzles that are no kind of rule here. They become tables of pairs, under their own
 * names. */
#pragma once

#include "read/formats/fpuzzles/parser.h"

/* Still without cells. No two of its digits are equal or consecutive. */
Rule nabner_line(Shape shape);

/* A digit V at place P of its region puts a P at place V, in reading order. */
bool add_box_indexer(FpuzzlesParser *parser, int cell);
