/* Turns a variant's facts into clauses, with the help of group_clauses.c and sum_clauses.c.
 *
 * These clauses use helper variables. Each helper has a meaning, such as "this cage holds a 7",
 * which a comment states where the helper is made. A solution thus gives every helper a value. To
 * trust a clause, see that it is true in every solution when the helpers have those values. */
#pragma once

#include "cnf.h"

const char *state_facts(Cnf *cnf, const Claim *claim);
