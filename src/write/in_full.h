/* A puzzle on one line that states all of it: its rules, its boxes, and its digits as numbers. That
 * is ISS text up to 16x16. Above, where ISS ends and puzzles have no rules, it is a Solo game id.
 */
#pragma once

#include "puzzle/puzzle.h"

/* All can but pencil marks above 16x16. */
bool can_print_in_full(Puzzle puzzle);

/* Without the line's end. */
void print_in_full(Buffer *text, Puzzle puzzle);
