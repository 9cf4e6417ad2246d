/* Data sets: CSV, TSV and Markdown tables under a header. Each row becomes an object whose keys are
 * the header's names. */
#pragma once

#include "read/blocks/block.h"

/* A line of names is a header if the row below it holds a puzzle, or a name promises one. The
 * header itself comes as a comment. */
bool cut_table_header(Cutter *cutter, Block *block);

/* False outside a table, and at the line that ends one. */
bool cut_table_row(Cutter *cutter, Block *block);

/* The line at an offset, and those after it that a quoted field goes on into. A quote that is never
 * closed takes in nothing. */
Line record_at(Cutter *cutter, uint64_t offset, char delimiter);
