/* Runs PicoSAT or an outside solver on a formula that should be unsatisfiable, for its proof. */
#pragma once

#include "base/budget.h"
#include "encode/formula.h"
#include "verify/cnf.h"

typedef struct {
  Cnf clauses;       /* as the checker builds them */
  Formula numbering; /* what the variables mean, for solvers and the DIMACS header */
} ClaimFormula;

/* Appends the solver's proof to `proof`. `command` names an outside solver, or is NULL for PicoSAT.
 * If that solver fails, its last messages go to `complaint`. If the formula turns out to be
 * satisfiable, the result is STOP_WRONG. */
Stop find_proof(ClaimFormula *formula, const char *command, const Meter *meter, Buffer *proof,
                Buffer *complaint);
