/* Trying both ways of a fork before choosing it. A fork is a group with two members.
 *
 * A way that fails is ruled out, at no cost in guesses. Of the other forks, the best is the one
 * whose two ways both narrow the board much. So the score is the product of their gains, as in
 * lookahead SAT solvers. Only singles are followed: stronger inference costs more than it finds. */
#pragma once

#include "backtrack/general/weights.h"

enum { FORKS_COMPARED = 32 };

typedef struct {
  bool fails;
  Candidate way; /* the one that fails, or else the one to try first */
  float score;
  /* A bit for each of the survey's first forks that both ways decide. Such a fork can only narrow
   * the board less than this one does, and so need not be tried. */
  uint32_t outdone;
} Trial;

/* Tries one of a survey's forks. It leaves the board as it was, except that a way that fails is
 * left for the caller to see and undo. */
Trial try_fork(Board *board, const Survey *survey, unsigned index);
