/* Some rules are easiest to state as reading a line digit by digit, with a small state: a sandwich
 * remembers whether it has met a crust, and the sum since. Such a rule gives the function for one
 * step, and this makes the table of a PRIMITIVE_AUTOMATON from it. */
#pragma once

#include "puzzle/rules/primitives.h"

/* A rule packs its state into any number below this, its key. It starts with the key 0. */
enum { STATE_KEYS = 1 << 13, NO_STATE = -1 };

typedef struct {
  const Rule *rule;
  int side, lowest, highest; /* as in an Instance */
} Reading;

enum { END_OF_LINE = -1 };

/* The state after a digit's value, or NO_STATE. After END_OF_LINE, NO_STATE rejects and any other
 * accepts. */
typedef int ReadDigit(Reading reading, int state, int digit);

/* The table has only the states that lie on some way from the start to acceptance. */
void require_reading(Primitives *out, const Rule *rule, const int *cells, ReadDigit *read);
