/* Innies and outies. A row of a 9x9 grid adds up to 45. If cages of 20 and 15 cover all of it but
 * two cells, those two add up to 10. Such sums follow from the puzzle, but a solver takes long to
 * learn them, so the formula states them. */
#pragma once

#include "encode/rules/layout.h"

enum { MAX_DERIVED_SUMS = 400, MAX_DERIVED_CELLS = MAX_VARIANT_SIDE };

/* The equations of `houses` less those of `cages`. Both are numbered as in the layout. */
typedef struct {
  Bitset houses, cages;
  int size, total;
  int cells[MAX_DERIVED_CELLS], coefficients[MAX_DERIVED_CELLS];
} DerivedSum;

typedef struct {
  int count;
  DerivedSum items[MAX_DERIVED_SUMS];
} DerivedSums;

static inline Primitive as_primitive(const DerivedSum *sum) {
  return (Primitive){PRIMITIVE_SUM, sum->size, .total = sum->total, .cells = sum->cells,
                     .data = sum->coefficients};
}

/* Adds those that are short, not counting the `decided` cells. Returns the work done. */
uint64_t derive_sums(DerivedSums *sums, const Layout *layout, Bitset decided);
