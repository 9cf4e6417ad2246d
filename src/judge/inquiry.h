/* Asks PicoSAT many small questions about one formula, each under other assumptions. A series of
 * questions shares a budget, so that a hard formula cannot hold up the judge. */
#pragma once

#include "judge/cnf.h"
#include "sat/solver.h"

/* Set the first two, and zero the rest. */
typedef struct {
  uint64_t budget; /* of decisions, for a series of questions; one question gets a tenth */
  const atomic_bool *cancel;

  Solver *solver;
  uint64_t spent;
  bool undecided;     /* a question of this series was given up, and answered with "no" */
  Stop stop;          /* memory or an interrupt; all answers are then "no" */
  ARRAY(int) assumed; /* for the next question */
} Inquiry;

/* Takes a formula, with at least a variable for each digit of each cell, and starts a series. */
void inquiry_load(Inquiry *inquiry, const Cnf *cnf, Shape shape);
void inquiry_new_series(Inquiry *inquiry);
void inquiry_free(Inquiry *inquiry);

/* Is there a model in which the cells hold just these digits? */
bool has_model_of(Inquiry *inquiry, Grid grid);

/* Is there a model in which the clause is false? */
bool has_model_against(Inquiry *inquiry, const int *clause);

/* The digits that the last model has in each cell. */
void read_model(const Inquiry *inquiry, Grid grid);
