/* A puzzle as a list of its givens, each with a row and a column. Such a list states neither its
 * size nor whether it counts from 0 or from 1, so both are worked out from its numbers. */
#pragma once

#include "read/cells/token.h"

typedef struct {
  int row, column; /* -1 if it is missing */
  Token value;
} Given;

typedef ARRAY(Given) Givens;

/* The smallest side that holds the numbers, or 0. */
unsigned likely_side(const Givens *givens);

/* Do the numbers read better as the cells of a grid, three at a time? */
bool could_be_cells(const Givens *givens);

/* Replaces `cells` with the grid of these givens, of which there is at least one. `side` is one
 * that was stated, or 0. */
bool place_givens(const Givens *givens, unsigned side, TokenList *cells, Damage *damage);
