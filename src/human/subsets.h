/* Three techniques with one idea, here for size 2:
 *
 *   naked pair   Two cells of a unit can hold only 3 and 7, so its other cells can hold neither.
 *   hidden pair  In a unit, 3 and 7 fit only in two cells, so those cells hold nothing else.
 *   X-wing       In two rows, the 7 fits only in the same two columns, so it can go from the rest
 * of those columns. With more rows, such a pattern is called a fish.
 *
 * A direct hidden subset leaves a hidden single, and the step is to write that in. */
#pragma once

#include "human/deduction.h"

enum { LARGEST_SUBSET = 4 };

/* The form is the size. */
Find find_naked_subset, find_hidden_subset, find_direct_hidden_subset, find_fish;
