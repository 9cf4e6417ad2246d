/* The checker of certificates. It uses nothing else of satdoku, so this folder is all that a reader
 * has to trust. A claim is proved if its stated solutions obey the rules, and if a proof refutes
 * the formula which says that there is one more. For "multiple", two solutions are enough.
 *
 * Classic puzzles need these files:
 *
 *   checker.c         goes through the claims of bundles and folders
 *   evidence.c        decides when a claim is proved
 *   manifest.c        reads the list of claims
 *   claim.c           reads one claim, and checks its solutions by the rules
 *   claim_formula.c   builds its formula, which cnf.c holds
 *   axioms.c          vets the formula that a certificate of version 1 brings instead
 *   refutation.c      reads formulas and DRUP proofs
 *   rup.c             checks a DRUP lemma by unit propagation
 *   lrat.c            reads and checks LRAT proofs
 *   scanner.c         reads lines and numbers, and tells the parts of a bundle apart
 *   main.c            is the program satdoku-verify, and the only file that prints
 *
 * Variants need five more:
 *
 *   fact.c            defines what a variant's rules can say
 *   fact_reader.c     reads those facts
 *   fact_clauses.c    turns them into clauses, with group_clauses.c and sum_clauses.c */
#pragma once

#include "listener.h"

/* False for an empty folder, and for a path that does not exist. */
bool may_hold_certificates(const char *path);

/* Checks each claim in these bundles and folders, and tells the listener. The path "-" is standard
 * input. Those that are shards must be different shards of one run. */
Findings verify_paths(char *const *paths, size_t count, const Listener *listener);
