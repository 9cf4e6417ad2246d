/* Singles. A last cell is the only empty one of its unit. A hidden single is a digit with one place
 * left in a unit, and a naked single a cell with one candidate left. */
#pragma once

#include "human/deduction.h"

enum { IN_BOXES, IN_LINES };

Find find_last_cell, find_naked_single;
Find find_hidden_single; /* the form is IN_BOXES or IN_LINES */
