/* The number of solutions by sampling, for puzzles that have too many to count. */
#pragma once

#include "backtrack/general/inference.h"
#include "backtrack/variant/paths.h"
#include "base/budget.h"

/* The first three are logarithms to base 10, because counts outgrow a double from 25x25. Without a
 * hit, `value` is NAN. With too few to tell their spread, `high` is INFINITY. */
typedef struct {
  double value, low, high; /* the count is from `low` to `high` for 95% of all seeds */
  uint64_t samples, hits;  /* a hit is a sample that reached a solution */
} Estimate;

/* Zeroed is ready for any number of estimates. */
typedef struct {
  Geometry geometry;
  Inference inference;
  Paths paths; /* for a variant */
} Estimator;

typedef struct {
  uint64_t seed;
  uint64_t work; /* how many candidates the samples may rule out in all */
  Meter meter;   /* only its clock and its cancel flag count */
} Sampling;

/* After a stop, the estimate is from the samples so far. */
Stop estimate_count(Estimator *estimator, Puzzle puzzle, const Sampling *sampling,
                    Estimate *estimate);

void estimator_free(Estimator *estimator);
