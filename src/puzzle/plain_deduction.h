/* What primitives rule out at a glance. This serves to tell people which rule their givens break.
 * No engine uses it. */
#pragma once

#include "puzzle/rules/primitives.h"

/* Removes candidates that the primitive does not allow, though not always all of them. False if
 * that shows that it cannot hold, as it always does where its cells are filled. */
bool narrow(const Primitive *primitive, Grid grid);

/* Removes candidates that a primitive does not allow, on a copy, until nothing changes. False if
 * that shows that they cannot all hold, as it always does where their cells are filled. */
bool can_hold(const Primitives *primitives, Grid candidates);
