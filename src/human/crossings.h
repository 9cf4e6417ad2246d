/* Where a box crosses a row or a column. If the 7 of box 1 fits only in row 2, then the 7 of row 2
 * is in that box, and can go from the rest of the row. */
#pragma once

#include "human/deduction.h"

/* Pointing argues from the box to the line, as above, and claiming from the line to the box. With
 * DIRECT, only a crossing counts that leaves a hidden single, and the step is to write that in. */
enum { POINTING = 0, CLAIMING = 1, DIRECT = 2 };

Find find_crossing;
