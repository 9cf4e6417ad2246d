/* Unit propagation on the clauses of an encoding, exactly as a SAT solver would do it. The rules
 * are loaded once, and puzzles come and go as assignments. */
#pragma once

#include "encode/formula.h"

/* Variable v is the literal 2v, and its negation 2v + 1. */
typedef uint32_t Literal;

static inline Literal positive(int variable) { return 2 * (Literal)variable; }
static inline Literal negation(Literal literal) { return literal ^ 1; }

/* Zeroed is ready for propagator_load. */
typedef struct {
  Literal literals; /* one past the last */
  bool *is_true;
  Literal *trail;
  size_t assigned;

  Literal *clauses; /* each ends in 0 */
  struct Occurrences *lists;
  uint32_t *entries;
  Buffer storage[5];
} Propagator;

/* The formula is a plain one of an empty puzzle. False if memory ran out. */
bool propagator_load(Propagator *propagator, Formula *rules);
void propagator_free(Propagator *propagator);

/* Makes a literal true, with all that follows. False on a conflict, which is left to undo. */
bool propagator_assume(Propagator *propagator, Literal literal);

/* Back to when `assigned` had this value. */
void propagator_undo(Propagator *propagator, size_t assigned);
