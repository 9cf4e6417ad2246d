/* Solving by SAT: encode, solve, forbid the solution, and solve again until enough are found or
 * the formula is unsatisfiable. Each puzzle gets a new solver instance, which is faster than
 * assumptions on a long-lived one, and keeps a puzzle's effort independent of the others. */
#include "sat/sat.h"

#include "puzzle/rule_check.h"
#include "sat/feed.h"
#include "sat/seen.h"

#include <stdlib.h>

/* What simplifying and loading cost in ticks (base/budget.h), as measured. */
enum { TICKS_PER_CELL = 4, TICKS_PER_VARIABLE = 8, TICKS_PER_PAIR = 7 };
enum { RULE_WORK_PER_TICK = 8, RULE_LITERALS_PER_TICK = 2 };

typedef struct {
  Engine engine;
  Solver *solver;
  Encoding encoding;
  Buffer grid_storage;
  Grid solution, previous;
  uint64_t unpaid_ticks; /* that loading has yet to be charged; 0 once the solver has the formula */
  SatProfile profile;
  Seen seen;
  Feed feed;
  Formula formula;
} Sat;

static Stop search(Sat *sat, const Meter *meter, bool *satisfiable) {
  double started = now();
  Stop stop = sat->solver->solve(sat->solver, meter, satisfiable);
  sat->profile.search_seconds += now() - started;
  sat->profile.load_seconds = sat->feed.seconds;
  sat->profile.propagations = sat->solver->propagations;
  sat->engine.complaint = sat->solver->complaint;
  return stop;
}

/* The backtrackers count with code of their own, so that a slip here ends in a disagreement. */
static void record(Attempt *attempt, Grid solution) {
  assert(attempt->found < attempt->task->limit);
  if (attempt->found < attempt->task->keep)
    grid_copy(grid_at(attempt->solutions, attempt->found), solution);
  attempt->found++;
}

/* The solver may be anybody's, so each grid is checked: it must obey the rules, and be new. A
 * search for two solutions compares it with the one before, and only a longer count keeps a set of
 * all. */
static Stop vet(Sat *sat, const Attempt *attempt, Grid solution, Grid previous) {
  if (!is_solution(attempt->puzzle, solution))
    return STOP_WRONG;
  if (!attempt->found)
    return STOP_NONE;
  if (attempt->task->limit == 2)
    return grid_equal(solution, previous) ? STOP_WRONG : STOP_NONE;
  if (attempt->found == 1)
    seen_free(&sat->seen);
  if (!seen_add(&sat->seen, previous))
    return STOP_MEMORY;
  return seen_has(&sat->seen, solution) ? STOP_WRONG : STOP_NONE;
}

/* Finds solutions up to the limit, and forbids each. It can pause only while the solver searches.
 * All solutions so far are forbidden by then, so the next turn can simply call this again. */
static Stop enumerate(Sat *sat, Attempt *attempt) {
  assert(!sat->unpaid_ticks && sat->feed.solver == sat->solver);
  Grid solution = sat->solution, previous = sat->previous;
  for (;;) {
    bool satisfiable = false;
    Stop stop = search(sat, &attempt->meter, &satisfiable);
    if (stop || !satisfiable)
      return stop;
    attempt->meter.effort->ticks += solution.shape.cells + (uint64_t)sat->formula.variables;
    formula_decode(&sat->formula, sat->solver->holds, sat->solver, solution);
    stop = vet(sat, attempt, solution, previous);
    if (stop == STOP_WRONG) {
      attempt->found = 0; /* the report shows the first grid */
      record(attempt, solution);
    }
    if (stop)
      return stop;
    record(attempt, solution);
    if (attempt->found >= attempt->task->limit)
      return STOP_NONE;
    grid_copy(previous, solution);
    stop = feed_forbidden(&sat->feed, &sat->formula, previous);
    if (stop)
      return stop;
  }
}

/* An estimate. Most clauses forbid a pair of variables, so a cell with k candidates is taken to
 * cost k variables and k * k pairs. */
static uint64_t ticks_to_load(const Formula *formula) {
  uint64_t helpers = (uint64_t)(formula->prepared_variables - formula->cell_variables);
  uint64_t ticks =
      1 + TICKS_PER_VARIABLE * helpers + formula->rule_clauses.size / RULE_LITERALS_PER_TICK;
  for (unsigned cell = 0; cell < formula->puzzle.grid.shape.cells; cell++) {
    uint64_t variables = count_digits(formula->open[cell]);
    ticks += variables * (TICKS_PER_VARIABLE + TICKS_PER_PAIR * variables);
  }
  return ticks;
}

/* Loading cannot pause, and on a large grid it takes longer than many turns. So the engine first
 * sits out as many ticks as loading will take, and then loads at once. The other engine gets its
 * fair share meanwhile, and may answer before anything is loaded. */
static Stop load(Sat *sat, const Meter *meter) {
  uint64_t *spent = &meter->effort->ticks, mark = meter->budget->ticks;
  uint64_t left = !mark ? UNLIMITED : mark > *spent ? mark - *spent : 0;
  uint64_t payment = left < sat->unpaid_ticks ? left : sat->unpaid_ticks;
  *spent += payment;
  sat->unpaid_ticks -= payment;
  if (sat->unpaid_ticks)
    return STOP_PAUSED;
  Stop stop = feed_formula(&sat->feed, sat->solver, &sat->formula, meter);
  sat->profile.clauses = sat->feed.sink.clauses;
  return stop;
}

static Stop prepare(Sat *sat, const Attempt *attempt) {
  formula_prepare(&sat->formula, sat->encoding, attempt->puzzle);
  attempt->meter.effort->ticks += (uint64_t)TICKS_PER_CELL * attempt->puzzle.grid.shape.cells +
                                  sat->formula.rule_work / RULE_WORK_PER_TICK;
  sat->profile = (SatProfile){.settled = is_settled(&sat->formula)};
  sat->unpaid_ticks = sat->profile.settled ? 1 : ticks_to_load(&sat->formula);
  sat->solution = grid_array(&sat->grid_storage, attempt->puzzle.grid.shape, 2);
  if (!sat->solution.cells)
    return STOP_MEMORY;
  sat->previous = grid_at(sat->solution, 1);
  return sat->formula.failure;
}

/* The other forms promise that the solver gets exactly what `encode` prints. */
static bool needs_solver(const Sat *sat) {
  if (sat->encoding.form != FORM_TUNED || !sat->profile.settled)
    return true;
  return !sat->formula.refuted && !sat->solver->skips_settled;
}

/* Simplifying keeps every solution, so a grid that it has filled is the only one. */
static Stop answer_without_solver(Sat *sat, Attempt *attempt) {
  assert(is_settled(&sat->formula) && !attempt->found);
  if (sat->formula.refuted)
    return STOP_NONE;
  formula_decode(&sat->formula, NULL, NULL, sat->solution);
  Stop stop = vet(sat, attempt, sat->solution, sat->previous);
  record(attempt, sat->solution);
  return stop;
}

static void tell_of_simplifying(Watcher *watcher, const Formula *formula) {
  if (formula->refuted) {
    watcher_tell(watcher, EVENT_CONFLICT, "Conflict: simplifying finds a contradiction.");
    return;
  }
  for (unsigned cell = 0; cell < formula->units.shape.cells; cell++)
    if (!formula->open[cell])
      watcher_add(watcher, cell, lowest_digit(formula->candidates[cell]));
  watcher_tell(watcher, EVENT_DEDUCE, "Simplifying places {all}.");
}

static Stop solve_one(Engine *engine, Attempt *attempt) {
  Sat *sat = (Sat *)engine;
  if (!attempt->task->budget.steps)
    return STOP_BUDGET;
  assert(!attempt->task->resume || sat->formula.puzzle.grid.cells == attempt->puzzle.grid.cells);
  Stop stop = attempt->task->resume ? STOP_NONE : prepare(sat, attempt);
  if (stop)
    return stop;
  sat->solver->watcher = attempt->task->watcher;
  if (sat->solver->watcher)
    tell_of_simplifying(sat->solver->watcher, &sat->formula);
  attempt->settled = sat->profile.settled;
  if (!needs_solver(sat))
    return answer_without_solver(sat, attempt);
  sat->feed.meter = &attempt->meter; /* each turn has its own */
  stop = sat->unpaid_ticks ? load(sat, &attempt->meter) : STOP_NONE;
  return stop ? stop : enumerate(sat, attempt);
}

static void solve(Engine *engine, const Task *task, Batch batch) {
  solve_each(engine, task, batch, solve_one);
}

static void close_sat(Engine *engine) {
  Sat *sat = (Sat *)engine;
  sat->solver->close(sat->solver);
  buffer_free(&sat->grid_storage);
  seen_free(&sat->seen);
  formula_free(&sat->formula);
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
  sat->engine = (Engine){.name = "sat", .solve = solve, .close = close_sat};
  sat->solver = solver;
  sat->encoding = encoding;
  return &sat->engine;
}

const SatProfile *sat_profile(const Engine *engine) { return &((const Sat *)engine)->profile; }
