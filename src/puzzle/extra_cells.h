/* Extra cells stand beside the grid, and hold what a rule needs to remember: a hidden clue, say.
 * They are in no house, and follow the grid's cells in its Shape.
 *
 * They come in named groups, which ISS calls Var. The group X of three cells has VX1, VX2 and VX3,
 * and a group of one cell has just VX. A group is laid out in rows, so its cells have neighbours.
 * Each group is a RULE_EXTRA_CELLS, which asks nothing of a solution. */
#pragma once

#include "puzzle/puzzle.h"

enum { MAX_GROUP_NAME = 16 };

typedef struct {
  int first, count, columns;
  char name[MAX_GROUP_NAME + 1]; /* empty for the grid itself */
} CellGroup;

Rule rule_of_group(CellGroup group);
CellGroup group_of_rule(const Rule *rule);

/* One without cells if there is none of this name. */
CellGroup group_named(Rules rules, const char *name, size_t size);

/* The group that a cell is in, which may be the grid. */
CellGroup group_of_cell(Puzzle puzzle, int cell);

/* The cell so many rows down and columns to the right, in the same group, or NO_CELL. */
int cell_moved(Puzzle puzzle, int cell, int down, int right);

bool cells_touch(Puzzle puzzle, int a, int b);

/* Writes the name of any cell: r4c7, or VX2. */
void print_cell_of(Buffer *text, Puzzle puzzle, unsigned cell);
