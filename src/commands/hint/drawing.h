/* A step for people: the grid as it is before, with the step marked and nothing beyond it. */
#pragma once

#include "human/human.h"
#include "read/chunk.h"

/* With the numbers of rows and columns, candidates if the step needs them, and a key. `human` has
 * not taken the step yet. For a NULL step, it draws just the grid. To stay within `width`
 * columns, it leaves out the marks of the reason, and then the candidates that the step does not
 * use. */
void draw_step(Buffer *out, const Entry *entry, const Step *step, const Human *human, bool colour,
               size_t width);
