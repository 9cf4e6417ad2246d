/* What the SAT engine needs from a SAT solver. PicoSAT, an outside program and a linked IPASIR
 * library each stand behind this interface. */
#pragma once

#include "base/budget.h"
#include "encode/formula.h"
#include "puzzle/watcher.h"

typedef struct Solver Solver;
struct Solver {
  /* Drops the last formula, and gets ready for the clauses of this one. */
  Stop (*restart)(Solver *solver, Formula *formula);
  /* Takes literals as a sink hands them over, also between two calls of `solve`. */
  Stop (*add)(Solver *solver, const int *literals, size_t count);
  /* Charges its decisions to the meter, and its ticks if it can pause. Unless it stops, it sets
   * `satisfiable`. After STOP_PAUSED it may be called again. */
  Stop (*solve)(Solver *solver, const Meter *meter, bool *satisfiable);
  /* The last model, with the solver as its first argument. */
  VariableHolds *holds;
  void (*close)(Solver *solver);
  /* It is not called for a puzzle that the tuned path has filled. A solver that the user names is
   * always called, so that a broken one shows on the first puzzle. */
  bool skips_settled;
  Watcher *watcher;      /* set before `restart`, or NULL. PicoSAT tells it each learned clause. */
  uint64_t propagations; /* on the current formula, if it counts them */
  const char *complaint; /* the end of its standard error when it last failed; may be NULL */
};
