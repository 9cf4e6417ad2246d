/* The engines by name, and a comparer made of them. */
#pragma once

#include "backtrack/backtrack.h"
#include "backtrack/kernel.h"
#include "compare/comparer.h"
#include "encode/formula.h"

typedef enum { ENGINE_BOTH, ENGINE_SAT, ENGINE_BACKTRACK, ENGINE_NAIVE } EngineKind;

extern const char *const engine_names[];

typedef struct {
  EngineKind engine;
  Encoding encoding;
  bool probing;
  const char *sat_command; /* an outside solver in place of PicoSAT, or NULL */
  bool linked_solver;      /* or the IPASIR one */
  const Kernel *kernel;
  Crew *crew; /* lends threads for one hard puzzle; may be NULL */
  uint64_t sat_budget, backtrack_budget;
  double timeout;
  bool require_confirmed;
  const atomic_bool *cancel;
  Activity *activity; /* may be NULL */
} Setup;

/* Both engines on their tuned paths, without limits. */
Setup default_setup(void);

/* For a user who names any part of an encoding: replaces the tuned default by the textbook formula
 * and PicoSAT's own defaults, unless that has been done. Returns the encoding, to be changed
 * further. */
Encoding *name_encoding(Setup *setup);

/* One engine; `kind` is not ENGINE_BOTH. Returns NULL if memory ran out. */
Engine *engine_open(EngineKind kind, const Setup *setup);

/* Returns false if memory ran out. Close the comparer either way. */
bool comparer_open(Comparer *comparer, const Setup *setup);
