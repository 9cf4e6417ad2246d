/* Unit propagation on the clauses of an encoding, exactly as a SAT solver would do it. The rules
 * are loaded once, and puzzles come and go as assignments. */
#pragma once

#include "base/array.h"
#include "encode/formula.h"

/* Variable v is the literal 2v, and its negation 2v + 1. */
typedef uint32_t Literal;

static inline Literal positive(int variable) { return 2 * (Literal)variable; }
static inline Literal negation(Literal literal) { return literal ^ 1; }

/* Where a literal's part of `entries` lies. It starts with the other literal of each binary clause
 * that has this one. Then come the longer clauses that watch it, with room for all that have it. */
typedef struct {
  uint32_t first, binaries, watchers;
} Occurrences;

/* Zeroed is ready for propagator_load. */
typedef struct {
  Literal literals;     /* one past the last */
  ARRAY(bool) is_true;  /* by literal */
  ARRAY(Literal) trail; /* starts with the true literals, in the order of their assignment */
  size_t assigned;

  ARRAY(Literal) clauses;   /* each ends in 0, and its first two literals are the watched ones */
  ARRAY(Occurrences) lists; /* by literal */
  ARRAY(uint32_t) entries;
} Propagator;

/* The formula is a plain one of an empty puzzle. False if memory ran out. */
bool propagator_load(Propagator *propagator, Formula *rules);
void propagator_free(Propagator *propagator);

/* Makes a literal true, with all that follows. False on a conflict, which is left to undo. */
bool propagator_assume(Propagator *propagator, Literal literal);

/* Back to when `assigned` had this value. */
void propagator_undo(Propagator *propagator, size_t assigned);
