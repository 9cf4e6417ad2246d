/* The puzzles that a program gets unless it is given others. Each has a solution. */
#pragma once

#include "diagnose/oracle.h"

/* In the order in which they come: a slow program shows its other faults before it stalls. */
typedef enum {
  KIND_FULL,
  KIND_EASY,
  KIND_SEVERAL,
  KIND_EMPTY,
  KIND_MINIMAL,
  KIND_STALLING,
  KINDS
} PuzzleKind;

/* Such as "the empty grid". */
const char *kind_name(PuzzleKind kind);

/* Set the first four, and zero the rest. */
typedef struct {
  const Comparer *comparer; /* lends its engines */
  Puzzle empty;             /* with the size and the rules */
  uint64_t seed, count;

  PuzzleKind kind; /* of the last puzzle */
  bool stalls;     /* a correct row-major search may take too long over it */
  uint64_t next;
  Oracle oracle;
} Suite;

/* Call `count` times. STOP_DECLINED if no grid keeps the rules. */
Stop suite_next(Suite *suite, Grid puzzle);

void suite_free(Suite *suite);
