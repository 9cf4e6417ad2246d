#include "run/engines.h"

#include "backtrack/naive.h"
#include "backtrack/symmetry.h"
#include "sat/ipasir.h"
#include "sat/outside.h"
#include "sat/pico.h"
#include "sat/sat.h"

#include <assert.h>

const char *const engine_names[] = {"both", "sat", "backtrack", "naive", NULL};

Setup default_setup(void) {
  return (Setup){.encoding = TUNED_ENCODING,
                 .kernel = usable_kernels(),
                 .sat_budget = UNLIMITED,
                 .backtrack_budget = UNLIMITED};
}

Encoding *name_encoding(Setup *setup) {
  if (setup->encoding.form == FORM_TUNED) {
    setup->encoding = TEXTBOOK_ENCODING;
    setup->probing = true;
  }
  return &setup->encoding;
}

static Solver *solver_open(const Setup *setup) {
  if (setup->sat_command)
    return outside_open(setup->sat_command, NULL);
  return setup->linked_solver ? linked_solver_open()
                              : pico_open((PicoOptions){.probing = setup->probing});
}

Engine *engine_open(EngineKind kind, const Setup *setup) {
  assert(kind != ENGINE_BOTH);
  if (kind == ENGINE_SAT)
    return sat_open(solver_open(setup), setup->encoding);
  if (kind == ENGINE_NAIVE)
    return naive_open();
  return symmetry_open(backtrack_open(setup->kernel, setup->crew));
}

bool comparer_open(Comparer *comparer, const Setup *setup) {
  *comparer = (Comparer){
      .sat.budget = {setup->sat_budget, setup->timeout, setup->cancel, 0},
      .backtrack.budget = {setup->backtrack_budget, setup->timeout, setup->cancel, 0},
      .takes_turns = setup->engine == ENGINE_BOTH && !setup->sat_command && !setup->linked_solver,
      .require_confirmed = setup->require_confirmed,
      .crew = setup->crew,
      .activity = setup->activity,
  };
  bool by_sat = setup->engine == ENGINE_BOTH || setup->engine == ENGINE_SAT;
  if (by_sat && !(comparer->sat.engine = engine_open(ENGINE_SAT, setup)))
    return false;
  if (setup->engine == ENGINE_SAT)
    return true;
  comparer->backtrack.engine = engine_open(by_sat ? ENGINE_BACKTRACK : setup->engine, setup);
  return comparer->backtrack.engine;
}
