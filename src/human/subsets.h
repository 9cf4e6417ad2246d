/* Some groups whose members all lie in as many other groups use those up. In a unit, cells and
 * digits give naked and hidden subsets. For one digit, rows and columns give fish. */
#pragma once

#include "human/deduction.h"

enum { LARGEST_SUBSET = 4 };

/* The form is the size. */
Find find_naked_subset, find_hidden_subset, find_direct_hidden_subset, find_fish;
