/* How much a SAT solver has to do to settle a puzzle, after Lynce and Ouaknine (2006). Unit
 * propagation may be enough. If not, probing may be: assume a literal, and learn its negation if
 * propagation then ends in a conflict. Any other puzzle needs search. */
#pragma once

#include "base/budget.h"
#include "diagnose/unit_propagation.h"

typedef enum { GRADE_PROPAGATION, GRADE_PROBING, GRADE_SEARCH } Grade;

extern const char *const grade_names[];

typedef struct {
  Grade grade;
  bool refuted; /* the inference showed that there is no solution */
  Stop stop;    /* if set, there is no grade */
} Grading;

/* Zeroed is ready. One Grader serves one encoding. */
typedef struct {
  CacheKey loaded;
  Formula formula;
  Propagator propagator;
  Buffer empty_grid;
  ARRAY(size_t) passed; /* see probe_fails */
} Grader;

Grading grade_puzzle(Grader *grader, Encoding encoding, Puzzle puzzle, const atomic_bool *cancel);
void grader_free(Grader *grader);
