/* Testing somebody's solver or encoder on one puzzle after another. */
#pragma once

#include "judge/examiner.h"
#include "run/engines.h"

/* What is tested, and what is demanded of it. */
typedef struct {
  const char *command;
  InputFormat format;
  bool encoder;       /* it prints a formula, rather than a grid */
  bool smallest;      /* only the smallest solution passes */
  double timeout;     /* for each run */
  uint64_t decisions; /* PicoSAT's budget for each series of questions about a formula */
} Brief;

typedef struct {
  Brief brief;
  Program program;
  Comparer comparer;
  Examiner examiner;
  const atomic_bool *cancel;
  Finding *finding, *spare; /* of the last puzzle; and room for a try while it is shrunk */
  Finding findings[2];
} Judge;

/* `setup` is for the engines that find the right answers. NULL if memory ran out. */
Judge *judge_open(const Brief *brief, const Setup *setup);
void judge_close(Judge *judge);

/* Why a program cannot be given this puzzle, or NULL. It gets no more than the givens, and is
 * taken to know the rules of `switches`. */
const char *why_unfit(Puzzle puzzle, unsigned switches);

/* Runs the program, and leaves what that showed in `finding`. Returns STOP_DECLINED, without a run,
 * if a solver's puzzle has no solution, STOP_NO_SOLVER if the program could not be started, and
 * STOP_WRONG if our own engines are at odds. */
Stop judge_try(Judge *judge, Puzzle puzzle);

/* The same for a finding that has been started, and with a time limit of its own. */
Stop judge_run(Judge *judge, Finding *finding, double seconds);
