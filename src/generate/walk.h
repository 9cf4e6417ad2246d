/* Local search: changes a draft's givens until it has the pattern's one solution, or the technique.
 */
#pragma once

#include "generate/steer.h"

/* True if the puzzle has become unique, with the rating that the recipe asks for. The solution is
 * then its own. False if the walk got stuck or used up the steering's tries. */
bool walk(Steering *steering);
