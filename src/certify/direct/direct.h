/* Proves a claim about a classic puzzle on its grid. No formula is built, and no solver loaded,
 * which for most puzzles would take far longer than the search. */
#pragma once

#include "base/budget.h"
#include "certify/derivation.h"
#include "verify/claim.h"

/* The search neither restarts nor forgets clauses, so a longer one is better left to a solver. */
enum { MOST_DIRECT_GUESSES = 10000 };

/* Each guess is a step of the meter, whose budget may allow no more than the above. The derivation
 * must be zeroed, and gets all hints. The result is STOP_WRONG if the puzzle has a solution that
 * the claim lacks. */
Stop derive_directly(const Claim *claim, const Meter *meter, Derivation *derivation);
