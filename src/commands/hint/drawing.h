/* A step for people: the grid as it is before, with the step marked and nothing beyond it. */
#pragma once

#include "operations/hint.h"

/* With the numbers of rows and columns, candidates if the step needs them, and a key. */
void draw_step(Buffer *out, const Entry *entry, const Hint *hint, bool colour);
