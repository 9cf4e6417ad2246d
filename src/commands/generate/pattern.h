/* generate --pattern: reads which cells are to be givens. */
#pragma once

#include "run/run.h"

/* `source` is the option's value. Makes `pattern` a grid with a given in each cell that the source
 * fills with x or a digit. Its cells need room for any shape. A failure has been said. */
Status read_pattern(Run *run, const char *source, Grid *pattern);
