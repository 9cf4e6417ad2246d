/* Singles. A last cell is the only empty one of its unit. A hidden single is a digit with one place
 * left in a unit, and a naked single a cell with one candidate left. */
#pragma once

#include "human/deduction.h"

/* The ratings of a hidden single. */
enum { SINGLE_IN_A_BOX = 12, SINGLE_IN_A_LINE = 15 };

Find find_last_cell, find_hidden_single, find_naked_single;
