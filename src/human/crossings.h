/* Where a box crosses a line. If one of them has a digit's places all there, the other has too. */
#pragma once

#include "human/deduction.h"

/* Pointing starts from the box, and claiming from the line. A direct one at once gives a single. */
enum { POINTING = 0, CLAIMING = 1, DIRECT = 2 };

Find find_crossing;
