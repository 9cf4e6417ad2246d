/* A cell that is an object of its own: {"row": 1, "col": 2, "value": 7, "fixed": true}, or
 * <cell x="1" y="0">7</cell>. */
#pragma once

#include "read/cells/givens.h"
#include "read/entries/state.h"

/* Who put a value there. Of a saved game, only the values of the highest rank are the givens: one
 * program marks those as "fixed", and another marks the digits that it found as "calculated". */
typedef enum { BY_PROGRAM, BY_PLAYER, BY_UNKNOWN, BY_SETTER } Rank;

typedef struct {
  Given given;
  Rank rank;
  bool has_value; /* even a blank one */
} CellItem;

/* Also takes a plain value, and a list of candidates. */
CellItem read_cell_item(Reader *reader, Node *node);

/* Is this the name of a cell's value? */
bool is_value_name(Piece name);
