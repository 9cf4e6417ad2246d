#pragma once

#include "sat/solver.h"

#include <stdio.h>

typedef struct {
  bool probing; /* failed literals, as PicoSAT does by default */
  FILE *proof;  /* receives each learned clause, unless NULL */
} PicoOptions;

/* PicoSAT as a Solver. Returns NULL if memory ran out. */
Solver *pico_open(PicoOptions options);

const char *pico_version(void);
