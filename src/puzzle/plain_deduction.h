/* What one primitive rules out at a glance. This serves to tell people which rule their givens
 * break. No engine uses it. */
#pragma once

#include "puzzle/rules/primitives.h"

/* Removes candidates that the primitive does not allow, though not always all of them. False if
 * that shows that it cannot hold, as it always does where its cells are filled. */
bool narrow(const Primitive *primitive, Grid grid);
