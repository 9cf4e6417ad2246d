/* The first reason why a grid that a program gave is no solution, and how to tell people. */
#pragma once

#include "puzzle/breach.h"
#include "puzzle/rule_check.h"

/* In the order in which they are looked for. */
typedef enum { FLAW_NONE, FLAW_CELL, FLAW_GIVEN, FLAW_CLASH, FLAW_RULE } FlawKind;

typedef struct {
  FlawKind kind;
  unsigned cell; /* the one without a single digit, the changed given, or the second of a clash */
  Clash clash;
  Breach breach; /* has no rule if memory ran out */
} Flaw;

/* False exactly if the grid is a solution. */
bool find_flaw(Puzzle puzzle, Grid grid, Flaw *flaw);

/* Such as "r1c1 holds 3, but is given as 5". */
void print_flaw(Buffer *text, Puzzle puzzle, Grid grid, const Flaw *flaw);

bool is_in_flaw(const Flaw *flaw, unsigned cell);
