/* A certificate of version 1 brings its own formula. We accept that only if each clause is an
 * axiom, which is true of every solution, or rules out just the one stated solution. A forger could
 * otherwise add a false clause, and refute anything.
 *
 * Variable side * cell + digit + 1 says that the cell holds the digit. The caller has made sure
 * that the literals are within range, and has sorted them by variable without repeats. */
#pragma once

#include "claim.h"

/* True in every solution of the claim's puzzle: a rule, a given or a pencil mark. */
bool is_axiom(const Claim *claim, const int *literals, int size);

/* False in the claim's first solution, and in no other. */
bool negates_solution(const Claim *claim, const int *literals, int size);
