#include "backtrack/variant/tiles.h"

typedef struct {
  int top, left, height, width;
} Rectangle;

/* Covers an area with tiles of one size, but for those that fall in a gap. */
static void cover(Tiles *tiles, Shape shape, Rectangle area, int height, int width) {
  for (int top = area.top; top < area.top + area.height; top += height)
    for (int left = area.left; left < area.left + area.width; left += width) {
      if (cell_at(shape, top, left) == NO_CELL)
        continue;
      assert(tiles->count < MOST_TILES);
      Cells *tile = &tiles->items[tiles->count++];
      *tile = (Cells){0};
      for (int i = 0; i < height * width; i++)
        add_cell(tile, cell_at(shape, top + i / width, left + i % width));
    }
}

void find_tiles(Tiles *tiles, Shape shape, bool has_boxes) {
  static const Rectangle samurai[] = {
      {0, 0, 9, 9}, {0, 12, 9, 9}, {6, 6, 9, 9}, {12, 0, 9, 9}, {12, 12, 9, 9}};
  Rectangle whole = {0, 0, shape.rows, shape.columns};
  tiles->count = tiles->row_count = tiles->line_count = 0;
  if (is_samurai(shape)) {
    for (size_t i = 0; i < COUNT_OF(samurai); i++) {
      cover(tiles, shape, samurai[i], 1, 9);
      cover(tiles, shape, samurai[i], 9, 1);
    }
  } else if (shape.layout != LAYOUT_RAW) {
    cover(tiles, shape, whole, 1, shape.columns);
    tiles->row_count = tiles->count;
    cover(tiles, shape, whole, shape.rows, 1);
    tiles->line_count = tiles->count;
  }
  if (has_boxes)
    cover(tiles, shape, whole, shape.box_height, shape.box_width);
}
