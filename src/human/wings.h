/* A pivot cell, each of whose digits puts one and the same digit into a cell nearby. */
#pragma once

#include "human/finding.h"

/* The variant is the pivot's number of digits: 2 for an XY-wing, 3 for an XYZ-wing. */
Find find_wing;
