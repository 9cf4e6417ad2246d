#include "backtrack/general/geometry.h"

#include <assert.h>

static void add_unit(Geometry *geometry, const unsigned *cells) {
  unsigned unit = geometry->units++, first = first_group_of(geometry, unit);
  unsigned kind = unit / geometry->side; /* row, column or box */
  assert(kind < UNITS_OF_A_CELL);
  for (unsigned position = 0; position < geometry->side; position++) {
    Site *site = &geometry->sites[cells[position]];
    site->position[kind] = (uint8_t)position;
    site->unit[kind] = (uint8_t)unit;
    site->first_group[kind] = (uint16_t)first;
    geometry->first_group[first + position] = (uint16_t)first;
    geometry->cell_at[first + position] = (uint16_t)cells[position];
  }
}

/* Adds the rectangles of one size that tile the grid. */
static void add_tiles(Geometry *geometry, unsigned height, unsigned width) {
  unsigned side = geometry->side, cells[MAX_SIDE];
  for (unsigned top = 0; top < side; top += height)
    for (unsigned left = 0; left < side; left += width) {
      for (unsigned i = 0; i < side; i++)
        cells[i] = (top + i / width) * side + left + i % width;
      add_unit(geometry, cells);
    }
}

static void find_overlaps(Geometry *geometry) {
  for (unsigned unit = 0; unit < geometry->units; unit++)
    memset(geometry->overlap[unit], 0, geometry->units * sizeof(Digits));
  const Site *end = geometry->sites + geometry->cells;
  for (const Site *site = geometry->sites; site < end; site++)
    for (unsigned i = 0; i < UNITS_OF_A_CELL; i++)
      for (unsigned j = 0; j < UNITS_OF_A_CELL; j++)
        if (i != j)
          geometry->overlap[site->unit[i]][site->unit[j]] |= digit_bit(site->position[i]);
  for (const Site *site = geometry->sites; site < end; site++)
    for (unsigned i = 0; i < UNITS_OF_A_CELL; i++) {
      Digits nearby = 0;
      for (unsigned j = 0; j < UNITS_OF_A_CELL; j++)
        nearby |= geometry->overlap[site->unit[i]][site->unit[j]];
      geometry->nearby[site->first_group[i] + site->position[i]] = nearby;
    }
}

void geometry_build(Geometry *geometry, Shape shape) {
  if (same_shape(geometry->shape, shape))
    return;
  geometry->shape = shape;
  geometry->side = shape.side;
  geometry->cells = shape.cells;
  geometry->units = 0;
  add_tiles(geometry, 1, shape.side);
  add_tiles(geometry, shape.side, 1);
  add_tiles(geometry, shape.box_height, shape.box_width);
  geometry->groups = first_group_of(geometry, geometry->units);
  find_overlaps(geometry);
}
