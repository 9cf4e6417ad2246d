/* A sum, split into parts: cells that have one coefficient, and must all differ. A diagonal through
 * three boxes has three parts. What a part adds to the sum depends only on its combination, which
 * is the set of its digits. */
#pragma once

#include "encode/rules/layout.h"

/* The ways to choose three digits of sixteen. No cage with a total has more combinations. */
enum { MAX_COMBINATIONS = 560 };

typedef struct {
  int least, most;
} Range;

typedef struct {
  int size, coefficient;
  int cells[MAX_VARIANT_SIDE];
  Range range; /* of what it can add */
} Part;

typedef struct {
  int count;
  int total;                  /* less the cells that are decided, which are in no part */
  Range range;                /* of all parts together */
  Part items[MAX_RULE_CELLS]; /* the largest coefficients first */
} Parts;

typedef struct {
  int count;
  Digits items[MAX_COMBINATIONS];
} Combinations;

/* Every cell must have a candidate. */
void split_sum(Parts *parts, const Primitive *sum, const Layout *layout, const Digits *candidates);

/* The combinations of a part after which the other parts can still make up the total. Returns the
 * work done. */
uint64_t list_combinations(Combinations *out, const Parts *parts, const Part *part,
                           const Digits *candidates);

/* Has each cell a digit of the combination, and each digit a cell? */
bool may_hold(const int *cells, int size, Digits combination, const Digits *candidates);

int value_of(const Part *part, Digits combination);
