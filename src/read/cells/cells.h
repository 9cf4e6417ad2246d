/* From the tokens of a whole puzzle to its shape, its alphabet and its grid. */
#pragma once

#include "read/cells/token.h"
#include "read/input.h"

/* A shape that --box or a record has stated is never overruled. `drawn` is the one that the grid's
 * frame shows, or zero. Only an answer may have a prime side, since it may be a jigsaw's. */
bool choose_shape(Tokens tokens, Shape drawn, const ReadOptions *options, Shape *shape,
                  Damage *damage);

/* Fills a grid of the shape that was chosen. */
bool read_cells(Tokens tokens, const ReadOptions *options, Grid grid, Symbols *symbols,
                Damage *damage);

/* 729 places, each with its own digit or a blank, as in "1.3..6..9" 81 times over. */
bool are_pencil_marks(Tokens tokens);

/* 729 zeros and ones, as a neural network takes a puzzle. */
bool are_one_hot(Tokens tokens);
