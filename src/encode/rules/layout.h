/* What the encoder reads off the primitives: which cells see each other, and so must differ; the
 * houses, which hold each digit once; and the cages, which are sums with no coefficient but 1. */
#pragma once

#include "encode/rules/bitset.h"
#include "encode/rules/outline.h"
#include "encode/units.h"
#include "puzzle/rules/primitives.h"

typedef struct {
  Bitset cells;
  int total;
  size_t primitive; /* its index */
} Cage;

/* Houses and cages are only used for clauses that follow from the others. So it does no harm to
 * leave out those for which there is no room. */
typedef struct {
  unsigned side;
  Outline outline;
  int house_count, cage_count;
  int row_count, line_count; /* the first houses are so many rows, and then columns up to so many */
  Bitset houses[BITSET_SIZE]; /* the units or the outline's, and then those of the primitives */
  Cage cages[BITSET_SIZE];
  Bitset seen_by[MAX_VARIANT_CELLS]; /* a cell sees itself */
} Layout;

void find_layout(Layout *layout, const Units *units, const Primitives *primitives);

bool see_each_other(const Layout *layout, Bitset cells);
