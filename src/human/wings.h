/* A pivot cell, each of whose digits puts one and the same digit into a cell nearby. */
#pragma once

#include "human/deduction.h"

/* The form is the pivot's number of digits: 2 for an XY-wing, 3 for an XYZ-wing. */
Find find_wing;
