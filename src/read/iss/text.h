/* ISS text, without its white space and comments, to rules and givens. */
#pragma once

#include "read/iss/draft.h"

/* Does a line begin with an item? Classic puzzles begin with dots too. */
bool begins_iss(const char *glyphs);

/* The name of the first item anywhere in a line. Empty if there is none. */
Piece find_iss_item(Piece line);

/* Changes the draft's shape if the text names another side. */
bool read_iss_shape(Draft *draft, Piece text);

/* Adds to a draft that has a shape, and to the candidates of a grid of that shape. */
bool read_iss_items(Draft *draft, Piece text, Grid grid);
