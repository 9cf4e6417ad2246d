/* A refutation shows that a puzzle has no further solution. It has two halves, and both are checked
 * here: the formula must be the claim's, and the proof must derive the empty clause from it. */
#pragma once

#include "cnf.h"
#include "scanner.h"

/* Version 1: reads a formula of axioms and, for "unique", one negation of the solution. */
const char *read_axioms(Scanner *scanner, const Claim *claim, Cnf *cnf);

/* Later versions: we have built the formula ourselves. The file must hold exactly the same, because
 * other checkers take it as it stands. */
const char *compare_formula(Scanner *scanner, const Cnf *cnf);

/* Each lemma must follow by unit propagation from the formula and the lemmas before it. */
const char *check_drup(Scanner *scanner, const Cnf *cnf);
