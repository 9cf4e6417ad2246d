/* Does a home-made formula have the puzzle's solutions for its models, and no others? */
#pragma once

#include "judge/finding.h"
#include "judge/inquiry.h"
#include "puzzle/engine.h"

/* Set `engine` and the two inquiries' budgets, and zero the rest. */
typedef struct {
  Engine *engine; /* lists solutions; borrowed */
  Inquiry about_theirs, about_ours;
  Cnf theirs, ours;
  Numbering *their_numbering; /* as they printed it; `theirs` is plain */
  bool dual_first;            /* the dual half of the rules decided last time */
  Buffer solutions;
} Examiner;

/* Examines the output in a finding's transcript, and fills in the rest of it. */
Stop examine_formula(Examiner *examiner, Finding *finding);

void examiner_free(Examiner *examiner);
