#include "puzzle/shape.h"

#include "base/parse.h"

#include <assert.h>

static bool boxes_fit(Shape shape, unsigned height, unsigned width) {
  return shape.rows % height == 0 && shape.columns % width == 0;
}

Shape with_boxes_of(Shape shape, unsigned size) {
  unsigned height = 1;
  for (unsigned shorter = 2; shorter * shorter <= size; shorter++) {
    if (size % shorter == 0 && boxes_fit(shape, shorter, size / shorter))
      height = shorter;
    else if (size % shorter == 0 && boxes_fit(shape, size / shorter, shorter))
      height = size / shorter;
  }
  shape.box_height = (uint8_t)height;
  shape.box_width = (uint8_t)(size / height);
  return shape;
}

Shape with_layout(Shape shape) {
  bool is_full = shape.rows == shape.side && shape.columns == shape.side &&
                 box_size(shape) == shape.side && shape.side >= MIN_SIDE;
  if (shape.layout != LAYOUT_RAW)
    shape.layout = is_full && !shape.extra_cells ? LAYOUT_SQUARE : LAYOUT_GRID;
  return shape;
}

Shape without_extra_cells(Shape shape) {
  if (!shape.extra_cells)
    return shape;
  shape.cells = grid_cells(shape);
  shape.extra_cells = 0;
  return with_layout(shape);
}

bool shape_for_side(unsigned side, Shape *shape) {
  if (side > MAX_SIDE)
    return false;
  Shape usual = with_boxes_of(shape_of(1, side), side);
  if (usual.box_height > 1)
    *shape = usual;
  return usual.box_height > 1;
}

bool has_unusual_boxes(Shape shape) {
  return shape.box_height > 1 && !same_shape(shape, with_boxes_of(shape, box_size(shape)));
}

bool parse_box(const char *text, Shape *box) {
  uint64_t height, width;
  if (!parse_pair(text, "xX", &height, &width) || height < 2 || width < 2 || height > MAX_SIDE ||
      width > MAX_SIDE / height)
    return false;
  *box = shape_of((unsigned)height, (unsigned)width);
  return true;
}

/* A samurai is seven bands of seven boxes. Each box has its number here, and a gap has -1. */
static const int samurai_boxes[7][7] = {{0, 1, 2, -1, 3, 4, 5},       {6, 7, 8, -1, 9, 10, 11},
                                        {12, 13, 14, 15, 16, 17, 18}, {-1, -1, 19, 20, 21, -1, -1},
                                        {22, 23, 24, 25, 26, 27, 28}, {29, 30, 31, -1, 32, 33, 34},
                                        {35, 36, 37, -1, 38, 39, 40}};

/* The number of each band's first box, and then that of all boxes. */
static const int first_of_band[8] = {0, 6, 12, 19, 22, 29, 35, 41};

static int cells_in_a_row_of(int band) {
  return 3 * (first_of_band[band + 1] - first_of_band[band]);
}

static Place place_in_samurai(int cell) {
  int band = 0, stack = 0;
  while (cell >= 9 * first_of_band[band + 1])
    band++;
  int in_band = cell - 9 * first_of_band[band], in_row = in_band % cells_in_a_row_of(band);
  while (samurai_boxes[band][stack] != first_of_band[band] + in_row / 3)
    stack++;
  return (Place){3 * band + in_band / cells_in_a_row_of(band), 3 * stack + in_row % 3};
}

static int cell_in_samurai(int row, int column) {
  int band = row / 3, first = first_of_band[band], box = samurai_boxes[band][column / 3];
  if (box < 0)
    return NO_CELL;
  return 9 * first + row % 3 * cells_in_a_row_of(band) + 3 * (box - first) + column % 3;
}

Place place_of(Shape shape, unsigned cell) {
  assert(cell < grid_cells(shape));
  if (is_samurai(shape))
    return place_in_samurai((int)cell);
  return (Place){(int)(cell / shape.columns), (int)(cell % shape.columns)};
}

int cell_at(Shape shape, int row, int column) {
  if (row < 0 || row >= shape.rows || column < 0 || column >= shape.columns)
    return NO_CELL;
  return is_samurai(shape) ? cell_in_samurai(row, column) : row * shape.columns + column;
}

unsigned box_of_cell(Shape shape, unsigned cell) {
  Place place = place_of(shape, cell);
  int band = place.row / shape.box_height, stack = place.column / shape.box_width;
  return (unsigned)(band * (shape.columns / shape.box_width) + stack);
}

void print_cell(Buffer *text, Shape shape, unsigned cell) {
  Place place = place_of(shape, cell);
  buffer_printf(text, "r%dc%d", place.row + 1, place.column + 1);
}
