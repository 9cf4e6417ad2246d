/* A list as one grid. Its items are the cells, the rows, or the givens with their places. */
#pragma once

#include "read/entries/state.h"

typedef enum {
  LIST_OTHER,
  LIST_OF_CELLS, /* it has the form of a grid, but its values are not those of a puzzle */
  LIST_PUZZLE,
} ListKind;

/* Unless it is LIST_OTHER, the reader's tokens are its cells, or `damage` is set. An object may
 * stand for a list, as {"1,2": 7} does. `side` is one that was stated, or 0. */
ListKind split_list(Reader *reader, Node *list, unsigned side, Damage *damage);
