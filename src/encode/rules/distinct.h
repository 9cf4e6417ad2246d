/* Clauses over cells that hold different digits. Where it matters which digits those are, the cells
 * get a helper "one of them holds d" for each digit, and a selector for each combination. */
#pragma once

#include "encode/rules/writer.h"

void write_different(Writer *writer, const int *cells, int size);

/* Each digit of either cell needs one of the other that goes with it. */
void write_pair(Writer *writer, const int *cells, const int *followers);

/* Cells that differ hold one of the combinations. Fills in the literal that says so for each. */
void write_combinations(Writer *writer, const int *cells, int size,
                        const Combinations *combinations, int *selectors);

/* The same for a set with too many combinations: a clause against each that it does not list. */
void forbid_other_combinations(Writer *writer, const Primitive *set);

/* For a cage or a set. Where a house has two or more of its cells, but not all, those cells get
 * helpers too. The solver can then see that a digit which the cage needs, and has only within that
 * house, leaves the rest of the house. */
void write_pieces(Writer *writer, const int *cells, int size);

/* States each house again over the helpers. If a row is a cage of four cells, a cage of three and
 * two other cells, each digit is in exactly one of those four. */
void restate_houses(Writer *writer);
