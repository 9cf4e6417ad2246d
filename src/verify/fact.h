/* A fact is something that is true of every solution of a variant. It is a row, column or box; a
 * primitive that the rules come down to; or a sum that follows from those.
 *
 * A set of digits is an int with bit d for digit d. */
#pragma once

#include "list.h"

enum { FACT_MAX_SIDE = 16, FACT_MAX_CELLS = FACT_MAX_SIDE * FACT_MAX_SIDE, FACT_NO_STATE = -1 };

typedef enum { FACT_DIFFERENT, FACT_SET, FACT_PAIR, FACT_SUM, FACT_AUTOMATON } FactKind;

typedef struct {
  FactKind kind;
  int side;   /* of the grid */
  List cells; /* only a sum may have none, and only an automaton's may repeat */
  /* Set        the sets of digits that the cells may hold
   * Pair       for each digit of the first cell, the set of digits that the second may hold
   * Sum        a coefficient for each cell
   * Automaton  for each state: the next state after each digit, and then whether it accepts */
  List data;
  int total; /* of a sum. Like a coefficient, it is below 10^9, so 64 bits hold any sum. */
} Fact;

/* Does this full grid obey the fact? This function defines what each kind of fact means. */
bool fact_holds(const Fact *fact, const int *digits);

static inline bool says_different(const Fact *fact) { return fact->kind <= FACT_SET; }

/* A house has as many different cells as there are digits, like a row or a jigsaw's region. So it
 * holds each digit once. */
static inline bool is_house(const Fact *fact) {
  return says_different(fact) && fact->cells.size == fact->side;
}

/* The state after a digit or, for the digit `side`, whether the state accepts. */
static inline int fact_step(const Fact *automaton, int state, int digit) {
  assert(state >= 0 && state < automaton->data.size / (automaton->side + 1));
  return automaton->data.items[state * (automaton->side + 1) + digit];
}
