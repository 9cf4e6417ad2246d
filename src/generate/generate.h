/* Making puzzles. Each depends on the recipe and its number alone: not on the engine, the kernel or
 * the puzzles that are made with it. */
#pragma once

#include "base/random.h"
#include "diagnose/oracle.h"
#include "generate/recipe.h"

/* One attempt at a puzzle. */
typedef struct {
  size_t slot; /* which of the call's puzzles it is for */
  uint64_t attempt;
  Random random;
} Draft;

/* Zeroed is ready. */
typedef struct {
  Oracle oracle;
  Grader grader;
  Human *human;
  int64_t tries_left; /* for the walks of the puzzle in hand */
  ARRAY(Draft) drafts;
  ARRAY(unsigned) orders;
  ARRAY(bool) done;          /* by slot */
  Buffer puzzles, solutions; /* the drafts' grids */
} Generator;

/* Call before generating under rules or from givens, which must have a solution. */
Stop is_solvable(Generator *generator, const Comparer *comparer, Puzzle puzzle, bool *solvable);

/* Makes the puzzles numbered from `first`, and the full grids that they came from. STOP_BUDGET: one
 * used up its attempts or its tries. A recipe that walks makes one puzzle a call. */
Stop generate(Generator *generator, const Comparer *comparer, const Recipe *recipe, uint64_t first,
              size_t count, Puzzle puzzles, Grid solutions);

void generator_free(Generator *generator);
