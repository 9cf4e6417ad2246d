/* The escapes of links, such as "%2B" for a plus sign. A link that has passed through a forum or a
 * redirect is often escaped a second time, and then has "%252B". */
#pragma once

#include "read/text/piece.h"

/* Takes one character off the front of `rest`, and undoes up to `times` escapes of it. NUL at the
 * end. */
char take_unescaped(Piece *rest, int times);
