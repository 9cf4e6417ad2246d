/* The backtracker's own list of a grid's rows, columns and boxes, which it calls tiles. A tile is a
 * house only if it has a cell for each digit: the columns of a 4x6 grid do not. */
#pragma once

#include "backtrack/variant/network.h"

enum { MOST_TILES = 131 }; /* those of a samurai */

typedef struct {
  Cells items[MOST_TILES];
  size_t count;
  size_t row_count, line_count; /* the rows come first, then the columns; both 0 in a samurai */
} Tiles;

void find_tiles(Tiles *tiles, Shape shape, bool has_boxes);
