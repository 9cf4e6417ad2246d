#include "encode/rules/outline.h"

#include <assert.h>

/* The rectangle with this top left corner. */
static void add_group(Outline *outline, Shape shape, Place corner, int height, int width) {
  assert(outline->count < MAX_OUTLINE_GROUPS && height * width <= MAX_VARIANT_SIDE);
  int *cell = outline->cells[outline->count];
  outline->sizes[outline->count++] = height * width;
  for (int row = corner.row; row < corner.row + height; row++)
    for (int column = corner.column; column < corner.column + width; column++)
      *cell++ = cell_at(shape, row, column);
}

static void add_lines(Outline *outline, Shape shape, Place corner, int rows, int columns) {
  for (int row = 0; row < rows; row++)
    add_group(outline, shape, (Place){corner.row + row, corner.column}, 1, columns);
  for (int column = 0; column < columns; column++)
    add_group(outline, shape, (Place){corner.row, corner.column + column}, rows, 1);
}

/* A samurai's five grids stand like the pips on a die, six cells apart. */
static void add_lines_of_samurai(Outline *outline, Shape shape) {
  for (int place = 0; place < 9; place += 2)
    add_lines(outline, shape, (Place){place / 3 * 6, place % 3 * 6}, 9, 9);
}

void find_outline(Outline *outline, Shape shape, bool has_boxes) {
  outline->count = 0;
  if (is_square(shape) || shape.layout == LAYOUT_RAW)
    return;
  if (is_samurai(shape))
    add_lines_of_samurai(outline, shape);
  else
    add_lines(outline, shape, (Place){0, 0}, shape.rows, shape.columns);
  for (unsigned cell = 0; has_boxes && cell < grid_cells(shape); cell++) {
    Place place = place_of(shape, cell);
    if (place.row % shape.box_height == 0 && place.column % shape.box_width == 0)
      add_group(outline, shape, place, shape.box_height, shape.box_width);
  }
}
