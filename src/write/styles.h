/* What each rule looks like, and what a caption says of it. */
#pragma once

#include "write/drawings.h"

/* Those of the canvas's rules that lie in this layer. */
void draw_rules(Canvas *canvas, Layer layer);

/* An HTML list with the meaning of each kind of rule, and its colour where only that tells it
 * from another kind. */
void print_legend(Buffer *out, Rules rules);
