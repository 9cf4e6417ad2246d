/* A grid that has a line for each row: bare, banded or framed, with or without labels. */
#pragma once

#include "read/blocks/block.h"

/* A ruled line or a spreadsheet's empty row comes as a comment. */
bool cut_rows(Cutter *cutter, Block *block);
