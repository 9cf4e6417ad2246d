/* What stands around the cells of a row and is none: tags, bold, LaTeX, brackets and comments. */
#pragma once

#include "read/text/piece.h"

/* Overwrites all that with spaces in a terminated line, so that every cell keeps its column. A
 * comment is cut off. */
void strip_decoration(char *line);
