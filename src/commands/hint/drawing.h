/* A step for people: the grid as it is before, with the step marked and nothing beyond it. */
#pragma once

#include "human/human.h"
#include "read/chunk.h"

/* With the numbers of rows and columns, candidates if the step needs them, and a key. `human` has
 * not taken the step yet. */
void draw_step(Buffer *out, const Entry *entry, const Step *step, const Human *human, bool colour);
