/* Linked in place of sat_open: a SAT engine that never sees a second solution. With SAT_STALLS in
 * the environment, it uses up each turn without finding anything. */
#include "sat/sat.h"
#include "support.h"

#include <stdlib.h>
#include <unistd.h>

/* Past any limit on confirming. From here on it waits for Ctrl-C. */
static const uint64_t endless_ticks = 100000000000;

static void stall(Engine *engine, const Task *task, Batch one) {
  (void)engine;
  while (task->budget.ticks > endless_ticks && !is_cancelled(task->budget.cancel))
    usleep(1000);
  one.outcomes->effort.ticks = task->budget.ticks;
  one.outcomes->stop = is_cancelled(task->budget.cancel) ? STOP_CANCELLED : STOP_PAUSED;
}

Engine *__real_sat_open(Solver *solver, Encoding encoding);

Engine *__wrap_sat_open(Solver *solver, Encoding encoding) {
  Engine *engine = faulty_engine(__real_sat_open(solver, encoding), FAULT_OVERLOOKS);
  if (getenv("SAT_STALLS"))
    engine->solve = stall;
  return engine;
}
