/* Reads a solver's proof. Solvers write DRAT, as text or binary: a list of lemmas and deletions.
 * We accept only lemmas that follow by unit propagation (RUP), and not DRAT's
 * stronger RAT steps. */
#pragma once

#include "base/budget.h"
#include "base/buffer.h"
#include "certify/derivation.h"
#include "verify/cnf.h"

/* The derivation must be zeroed but for `has_all_hints`. After STOP_BAD_PROOF, `complaint` says
 * which step is at fault. */
Stop derive_from_drat(const Cnf *formula, Buffer *proof, const atomic_bool *cancel,
                      Derivation *derivation, Buffer *complaint);
