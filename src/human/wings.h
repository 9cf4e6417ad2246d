/* A pivot cell with 1 and 2 sees two wings, one with 1 and 7, the other with 2 and 7. Whichever the
 * pivot holds, one wing is 7, so a cell that sees both wings is not. That is an XY-wing. In an
 * XYZ-wing the pivot can be 7 too, and the cell has to see all three. */
#pragma once

#include "human/deduction.h"

/* The form is the pivot's number of digits: 2 for an XY-wing, 3 for an XYZ-wing. */
Find find_wing;
