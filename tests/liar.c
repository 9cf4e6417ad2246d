/* Linked in place of sat_open: a SAT engine that never sees a second solution. */
#include "sat/sat.h"
#include "support.h"

Engine *__real_sat_open(Solver *solver, Encoding encoding);

Engine *__wrap_sat_open(Solver *solver, Encoding encoding) {
  return faulty_engine(__real_sat_open(solver, encoding), FAULT_OVERLOOKS);
}
