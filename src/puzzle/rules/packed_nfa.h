/* An automaton as ISS packs it, in base 64. Its symbols are the digits from 0, and the one after
 * those stands for the gap between two segments of a line.
 *
 *   format:2  state width - 1:4  symbols - 1:4  starts  other accepting states  a bit for each
 * start
 *
 * The starts are the first states, and the other accepting ones follow. Then come the arcs, state
 * by state. Format 0 has the width of a count in 4 bits, and for each state a count and so many
 * pairs of symbol and target. Format 1 has a bit for each symbol, and a target for each bit that is
 * set. */
#pragma once

#include "puzzle/rules/primitives.h"

enum { MAX_NFA_STATES = 1 << 13, MAX_STATE_ARCS = 1000 };

typedef struct {
  int states, starts, symbols;
  bool accepting[MAX_NFA_STATES];
  int first_arc[MAX_NFA_STATES + 1]; /* those of a state end where those of the next begin */
  ARRAY(Arc) arcs;
} Nfa;

/* Returns what is wrong with the text, or NULL. The caller releases the arcs in either case. */
const char *unpack_nfa(Nfa *nfa, const char *text);
