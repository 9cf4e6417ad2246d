/* Builds the formula of a claim: the rules, the givens, and a clause against each stated solution.
 * Any further solution would satisfy it. So if the formula is refuted, there is no further one.
 *
 * Stored proofs refer to these clauses by number. So neither the clauses nor their
 * order may ever change. */
#pragma once

#include "cnf.h"

/* The Cnf is zeroed, or holds the formula of an earlier claim. The caller frees it, even after a
 * failure. */
const char *build_formula_of(Cnf *cnf, const Claim *claim);
