/* Solving by SAT: encode, solve, forbid the solution, and solve again until enough are found or
 * the formula is unsatisfiable. Each puzzle gets a new solver instance, which is faster than
 * assumptions on a long-lived one, and keeps a puzzle's effort independent of the others. */
#include "sat/sat.h"

#include <stdlib.h>

typedef struct {
  Engine engine;
  Solver *solver;
  Encoding encoding;
  const Meter *meter;
  Stop refusal; /* why the sink refused */
  Buffer grid_storage;
  Sink sink;
  Formula formula;
} Sat;

/* Also the place to notice a deadline: a large formula takes seconds to load, and a run of short
 * calls never reaches the solver's own poll. */
static bool pass_to_solver(void *receiver, const int *literals, size_t count) {
  Sat *sat = receiver;
  sat->refusal = meter_poll(sat->meter);
  if (!sat->refusal)
    sat->refusal = sat->solver->add(sat->solver, literals, count);
  return !sat->refusal;
}

static Stop load(Sat *sat, const Attempt *attempt) {
  Stop stop = sat->solver->restart(sat->solver, &sat->formula);
  if (stop)
    return stop;
  sat->meter = &attempt->meter;
  sink_start(&sat->sink, pass_to_solver, sat);
  formula_emit(&sat->formula, &sat->sink);
  return sat->refusal;
}

static Stop enumerate(Sat *sat, Attempt *attempt, Grid solution) {
  do {
    bool satisfiable = false;
    Stop stop = sat->solver->solve(sat->solver, &attempt->meter, &satisfiable);
    if (stop || !satisfiable)
      return stop;
    formula_decode(&sat->formula, sat->solver->holds, sat->solver, solution);
    if (!attempt_found(attempt, solution))
      return STOP_NONE;
  } while (formula_forbid(&sat->formula, solution, &sat->sink));
  return sat->refusal;
}

static Stop solve_one(Engine *engine, Attempt *attempt) {
  Sat *sat = (Sat *)engine;
  if (!attempt->task->budget.steps)
    return STOP_BUDGET;
  formula_prepare(&sat->formula, sat->encoding, attempt->puzzle);
  if (sat->formula.refuted && sat->encoding.form == FORM_TUNED)
    return STOP_NONE; /* the formula is the empty clause */
  Grid solution = grid_array(&sat->grid_storage, attempt->puzzle.shape, 1);
  Stop stop = solution.cells ? load(sat, attempt) : STOP_MEMORY;
  return stop ? stop : enumerate(sat, attempt, solution);
}

static void solve(Engine *engine, const Task *task, Batch batch) {
  solve_each(engine, task, batch, solve_one);
}

static void close_sat(Engine *engine) {
  Sat *sat = (Sat *)engine;
  sat->solver->close(sat->solver);
  buffer_free(&sat->grid_storage);
  free(sat);
}

Engine *sat_open(Solver *solver, Encoding encoding) {
  if (!solver)
    return NULL;
  Sat *sat = calloc(1, sizeof *sat);
  if (!sat) {
    solver->close(solver);
    return NULL;
  }
  sat->engine = (Engine){"sat", .solve = solve, .close = close_sat};
  sat->solver = solver;
  sat->encoding = encoding;
  return &sat->engine;
}
