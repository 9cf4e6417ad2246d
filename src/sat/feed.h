/* Carries the clauses of a formula to a solver, and times how long that takes. */
#pragma once

#include "sat/solver.h"

typedef struct {
  Solver *solver;
  const Meter *meter;
  Stop refusal;
  double seconds; /* that the solver took to load */
  Sink sink;
} Feed;

/* Restarts the solver, and gives it a prepared formula. */
Stop feed_formula(Feed *feed, Solver *solver, Formula *formula, const Meter *meter);

/* Adds the clause against a solution. */
Stop feed_forbidden(Feed *feed, const Formula *formula, Grid solution);
