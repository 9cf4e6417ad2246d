/* The general search's own tables of a grid.
 *
 * A unit is a row, a column or a box. A candidate is a digit in a cell. A group is a set of
 * candidates of which exactly one holds:
 *
 *     group cell                             the digits of a cell
 *     group cells + unit * side + digit      the places of a digit in a unit
 *
 * So a candidate is a member of four groups: its cell's, and one in each unit of that cell. */
#pragma once

#include "puzzle/grid.h"

enum { IN_ROW, IN_COLUMN, IN_BOX, UNITS_OF_A_CELL };
enum { MAX_UNITS = 3 * MAX_SIDE, MAX_GROUPS = 4 * MAX_CELLS };

typedef struct {
  uint16_t cell, digit;
} Candidate;

/* Where a cell lies: in its row, its column and its box. */
typedef struct {
  uint16_t first_group[UNITS_OF_A_CELL];
  uint8_t position[UNITS_OF_A_CELL]; /* of the cell within the unit */
  uint8_t unit[UNITS_OF_A_CELL];
} Site;

/* Zeroed is ready for geometry_build, any number of times. Threads share it, and only read it. */
typedef struct {
  Shape shape;
  unsigned side, cells, units, groups;
  Site sites[MAX_CELLS];
  /* The next three have an item for each group of a unit. The last two take that group's digit for
   * a position in the unit. */
  uint16_t first_group[MAX_GROUPS]; /* of the same unit */
  uint16_t cell_at[MAX_GROUPS + 1]; /* the cell at that position; see list_rivals for the rest */
  Digits nearby[MAX_GROUPS];        /* the positions that share a second unit with it */
  Digits overlap[MAX_UNITS][MAX_UNITS]; /* the positions in one unit of another's cells */
} Geometry;

void geometry_build(Geometry *geometry, Shape shape);

static inline unsigned first_group_of(const Geometry *geometry, unsigned unit) {
  return geometry->cells + unit * geometry->side;
}

static inline Candidate member_of(const Geometry *geometry, unsigned group, unsigned position) {
  if (group < geometry->cells)
    return (Candidate){(uint16_t)group, (uint16_t)position};
  unsigned first = geometry->first_group[group];
  return (Candidate){geometry->cell_at[first + position], (uint16_t)(group - first)};
}
