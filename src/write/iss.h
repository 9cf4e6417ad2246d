/* Puzzles as ISS text, which that solver and satdoku's reader take in the same sense. */
#pragma once

#include "puzzle/puzzle.h"

/* ISS has no grid above 16x16, and so no samurai. */
static inline bool fits_iss(Shape shape) { return longer_side(shape) <= MAX_VARIANT_SIDE; }

/* The rules alone, after the grid's size unless that is 9x9. Nothing in it needs escaping. */
void print_iss_rules(Buffer *text, Puzzle puzzle);

/* A puzzle of up to 16x16 on one line, without its end. Such lines read back one by one. */
void print_iss(Buffer *text, Puzzle puzzle);
