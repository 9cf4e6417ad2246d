/* The one file that talks to PicoSAT.
 *
 * PicoSAT aborts when its allocator returns NULL, so ours jumps out of the library instead. The
 * instance is then half updated and is never touched again; dropping the arena frees it. */
#include "sat/pico.h"

#include "sat/arena.h"
#include "sat/learned.h"

#include <limits.h>
#include <picosat.h>
#include <setjmp.h>

/* Has PicoSAT try a variable as true first. Placing a digit decides more than ruling one out, and
 * the first solution tends to be near the smallest. picosat.h documents 1 for this, but the library
 * has 0 and 1 the other way round. */
enum { PHASE_TRUE = 0 };

/* By measurement: what a propagation costs, and a visit to a clause, in sixteenths of a tick. */
enum { TICK_PARTS = 16, PARTS_PER_PROPAGATION = 48, PARTS_PER_VISIT = 9 };

typedef struct {
  Solver solver;
  PicoOptions options;
  PicoSAT *instance;
  FILE *learned; /* for the watcher */
  Arena arena;
  jmp_buf out_of_memory;
} Pico;

static void *or_escape(Pico *pico, void *memory) {
  if (!memory)
    longjmp(pico->out_of_memory, 1);
  return memory;
}

static void *allocate(void *state, size_t size) {
  Pico *pico = state;
  return or_escape(pico, arena_allocate(&pico->arena, size));
}

static void release(void *state, void *memory, size_t size) {
  (void)size;
  arena_release(&((Pico *)state)->arena, memory);
}

static void *resize(void *state, void *memory, size_t old_size, size_t new_size) {
  Pico *pico = state;
  if (new_size)
    return or_escape(pico, arena_resize(&pico->arena, memory, old_size, new_size));
  release(pico, memory, old_size);
  return NULL;
}

/* After memory ran out. Frees it at once, since the backtracker is about to need it. */
static Stop abandon(Pico *pico) {
  pico->instance = NULL;
  arena_reset(&pico->arena);
  return STOP_MEMORY;
}

static void renew(Pico *pico) {
  arena_reset(&pico->arena);
  pico->instance = picosat_minit(pico, allocate, resize, release);
  picosat_set_plain(pico->instance, !pico->options.probing);
}

/* Deciding which digits a cage holds, before where they go, makes hard killers twice as fast. */
static void prefer_rule_helpers(PicoSAT *instance, const Formula *formula) {
  for (int helper = formula->cell_variables + 1; helper <= formula->prepared_variables; helper++)
    picosat_set_more_important_lit(instance, helper);
}

static void close_learned(Pico *pico) {
  if (pico->learned)
    fclose(pico->learned);
  pico->learned = NULL;
}

static Stop restart(Solver *solver, Formula *formula) {
  Pico *pico = (Pico *)solver;
  close_learned(pico);
  if (solver->watcher && !(pico->learned = open_learned_clauses(solver->watcher, formula)))
    return STOP_MEMORY;
  if (setjmp(pico->out_of_memory))
    return abandon(pico);
  renew(pico);
  if (formula->encoding.form == FORM_TUNED)
    picosat_set_global_default_phase(pico->instance, PHASE_TRUE);
  FILE *proof = pico->learned ? pico->learned : pico->options.proof;
  if (proof)
    picosat_set_incremental_rup_file(pico->instance, proof, formula->variables, INT_MAX);
  picosat_adjust(pico->instance, formula->variables);
  if (formula->encoding.form == FORM_TUNED)
    prefer_rule_helpers(pico->instance, formula);
  return STOP_NONE;
}

static void add_literals(PicoSAT *instance, const int *literals, size_t count) {
  for (size_t i = 0; i < count; i++)
    picosat_add(instance, literals[i]);
}

static Stop add(Solver *solver, const int *literals, size_t count) {
  Pico *pico = (Pico *)solver;
  if (setjmp(pico->out_of_memory))
    return abandon(pico);
  add_literals(pico->instance, literals, count);
  return STOP_NONE;
}

static int is_interrupted(void *meter) { return meter_poll(meter) != STOP_NONE; }

static uint64_t ticks_of(PicoSAT *instance) {
  return (PARTS_PER_PROPAGATION * picosat_propagations(instance) +
          PARTS_PER_VISIT * picosat_visits(instance)) /
         TICK_PARTS;
}

/* PicoSAT knows no ticks, but can stop after a total number of propagations. So the ticks left in
 * the turn are converted to propagations, at the rate seen so far. After a pause it keeps what it
 * has learned but starts again from its first decision, which is why turns must keep growing. */
static uint64_t propagation_limit(PicoSAT *instance, const Meter *meter) {
  if (!meter->budget->ticks)
    return UNLIMITED;
  assert(meter->effort->ticks < meter->budget->ticks);
  uint64_t done = picosat_propagations(instance);
  uint64_t ticks_each = done ? ticks_of(instance) / done : PARTS_PER_PROPAGATION / TICK_PARTS;
  return done + 1 + (meter->budget->ticks - meter->effort->ticks) / ticks_each;
}

static Stop search(PicoSAT *instance, const Meter *meter, bool *satisfiable) {
  picosat_set_interrupt(instance, (void *)meter, is_interrupted);
  uint64_t *steps = &meter->effort->steps, budget = meter->budget->steps;
  while (!turn_is_over(meter)) {
    uint64_t ticks_before = ticks_of(instance);
    picosat_set_propagation_limit(instance, propagation_limit(instance, meter));
    uint64_t left = budget > *steps ? budget - *steps : 0, before = picosat_decisions(instance);
    int answer = picosat_sat(instance, left < INT_MAX ? (int)left : INT_MAX);
    *steps += picosat_decisions(instance) - before;
    meter->effort->ticks += ticks_of(instance) - ticks_before;
    *satisfiable = answer == PICOSAT_SATISFIABLE;
    if (answer != PICOSAT_UNKNOWN)
      return STOP_NONE;
    Stop stop = *steps >= budget ? STOP_BUDGET : meter_poll(meter);
    if (stop)
      return stop;
  }
  return STOP_PAUSED;
}

static Stop solve(Solver *solver, const Meter *meter, bool *satisfiable) {
  Pico *pico = (Pico *)solver;
  assert(pico->instance); /* it was started, and has not been abandoned */
  if (setjmp(pico->out_of_memory))
    return abandon(pico);
  Stop stop = search(pico->instance, meter, satisfiable);
  solver->propagations = picosat_propagations(pico->instance);
  return stop;
}

static bool holds(void *solver, int variable) {
  return picosat_deref(((Pico *)solver)->instance, variable) > 0;
}

static void close_pico(Solver *solver) {
  close_learned((Pico *)solver);
  arena_free(&((Pico *)solver)->arena);
  free(solver);
}

Solver *pico_open(PicoOptions options) {
  Pico *pico = calloc(1, sizeof *pico);
  if (!pico)
    return NULL;
  pico->solver = (Solver){.restart = restart,
                          .add = add,
                          .solve = solve,
                          .holds = holds,
                          .close = close_pico,
                          .skips_settled = true};
  pico->options = options;
  return (Solver *)pico;
}

Stop pico_start(Solver *solver, int variables) {
  Pico *pico = (Pico *)solver;
  if (setjmp(pico->out_of_memory))
    return abandon(pico);
  renew(pico);
  picosat_adjust(pico->instance, variables);
  return STOP_NONE;
}

/* PicoSAT counts each assumption as a decision, so they are added to the limit. */
static Stop search_assuming(PicoSAT *instance, const int *literals, size_t count,
                            const Meter *meter, bool *satisfiable) {
  uint64_t limit = meter->budget->steps, before = picosat_decisions(instance);
  for (size_t i = 0; i < count; i++)
    picosat_assume(instance, literals[i]);
  picosat_set_interrupt(instance, (void *)meter, is_interrupted);
  int answer = picosat_sat(instance, limit < INT_MAX - count ? (int)(limit + count) : INT_MAX);
  meter->effort->steps += picosat_decisions(instance) - before;
  *satisfiable = answer == PICOSAT_SATISFIABLE;
  if (answer != PICOSAT_UNKNOWN)
    return STOP_NONE;
  Stop stop = meter_poll(meter);
  return stop ? stop : STOP_BUDGET;
}

Stop pico_solve_assuming(Solver *solver, const int *literals, size_t count, const Meter *meter,
                         bool *satisfiable) {
  Pico *pico = (Pico *)solver;
  if (setjmp(pico->out_of_memory))
    return abandon(pico);
  return search_assuming(pico->instance, literals, count, meter, satisfiable);
}

const char *pico_version(void) { return picosat_version(); }
