/* Checks an LRAT proof. Clauses have numbers there, and each lemma lists the clauses that propagate
 * to its conflict, which are its hints. So checking takes no search. In "101 3 -5 0 7 12 0", lemma
 * 101 is (3 -5): with those two literals false, clause 7 is a unit and then 12 is a conflict. */
#pragma once

#include "cnf.h"
#include "scanner.h"

/* The lemmas are appended to `cnf` on the way. */
const char *check_lrat(Scanner *scanner, Cnf *cnf);
