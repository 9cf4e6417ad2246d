/* Writes the file N.rules of a variant. The checker knows no cages or thermometers, so the file has
 * the primitives that the rules come down to. A cage of two cells that add up to 3 becomes:
 *
 *   different r1c1 r1c2
 *   sum r1c1 r1c2 : 1 1 = 3
 *
 * docs/certificates.md has the format. If memory runs out, `text` is marked as failed. */
#pragma once

#include "puzzle/puzzle.h"

/* False if an automaton is too large for the checker (see state_table.h). */
bool print_primitives(Buffer *text, Puzzle puzzle);

/* The same lines, and then sums that follow from them and help the solver, such as a row's total
 * less the cages inside it. Each names its equations, so that the checker can add them up again. */
bool print_primitives_and_sums(Buffer *text, Puzzle puzzle);
