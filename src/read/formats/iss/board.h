/* The items that say which cells and digits a puzzle has. Each function reads the current item. */
#pragma once

#include "read/formats/iss/item_arguments.h"

/* ".Shape~4x6", then perhaps the digits, as "~9" or "~0-8", and then perhaps "~Raw". */
bool parse_iss_shape(IssParser *parser, Shape *shape);

/* ".RegionSize~9" gives the shape boxes of so many cells. */
bool parse_region_size(IssParser *parser, Shape *shape);

/* ".Var~X~label~3", or with "~2x4", adds a group of extra cells to the draft. */
bool read_extra_cells(IssParser *parser);

/* ".RegionSameValues": the largest rows, columns, boxes and jigsaw regions all have the same
 * digits. The draft must have its other rules already. */
bool read_region_same_values(IssParser *parser);
