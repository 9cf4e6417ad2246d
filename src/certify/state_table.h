/* The checker takes only deterministic automata. This makes one of any automaton: each of its
 * states is a set of those that the original could be in. */
#pragma once

#include "puzzle/rules/primitives.h"

enum { MAX_CERTIFIED_STATES = 8192 };

/* Prints a row for each state, as docs/certificates.md has it. False if they would be more than
 * MAX_CERTIFIED_STATES. If memory runs out, `text` is marked as failed. */
bool print_state_table(Buffer *text, const Primitive *automaton, unsigned side);
