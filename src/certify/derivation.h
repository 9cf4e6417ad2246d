/* A proof in which each step names the clauses that it follows from, which are its hints. A
 * solver's proof has no hints. With them we can see which steps are needed, and write LRAT.
 *
 * Clauses are numbered as in LRAT. If the formula has 100 clauses, those are 1 to 100, and the
 * first step is clause 101. */
#pragma once

#include "base/array.h"
#include "verify/list.h"

typedef struct {
  int literals; /* where they start in the derivation's literals; a 0 ends them */
  /* Where its hints start, and how many there are. They are stored backwards: the conflict, then
   * the clauses that led to it. A unit may be there more than once. */
  int hints, hint_count;
  /* It is a clause of the formula without the literals that units make false. Unit propagation
   * sees that by itself, so a DRUP proof leaves such a step out, and in LRAT its hints can stand
   * in its place. */
  bool is_obvious;
} ProofStep;

/* Once it is complete, its last step is the empty clause. */
typedef struct {
  int formula_clauses;
  bool has_all_hints; /* LRAT needs all; trimming needs only the hints that are steps */
  ARRAY(ProofStep) steps;
  List literals, hints;
} Derivation;

static inline int last_clause(const Derivation *derivation) {
  return derivation->formula_clauses + (int)derivation->steps.size;
}

static inline const ProofStep *step_of(const Derivation *derivation, int clause) {
  assert(clause > derivation->formula_clauses && clause <= last_clause(derivation));
  return &derivation->steps.items[clause - derivation->formula_clauses - 1];
}

static inline void derivation_free(Derivation *derivation) {
  RELEASE(derivation->steps);
  free(derivation->literals.items);
  free(derivation->hints.items);
  *derivation = (Derivation){0};
}
