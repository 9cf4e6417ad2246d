/* What may stand around a grid and look like cells: labels, a title such as "2024", and the empty
 * columns of a spreadsheet. */
#pragma once

#include "read/blocks/run.h"

/* Is the first row a title or the labels of the columns, above rows of this width? */
bool heads_a_grid(const Run *run, size_t width);

/* Sets the plan's side and first column from its width. False if empty columns on both sides leave
 * that open. */
bool find_columns(const Run *run, Plan *plan);
