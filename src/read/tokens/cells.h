/* Tokens to a grid: its shape, its alphabet and its cells. */
#pragma once

#include "read/tokens/token.h"

/* Each returns false after appending the cause to `problem`. */

bool choose_shape(size_t cells, const ReadOptions *options, Shape *shape, Buffer *problem);

/* Points `culprit` at the token in question. */
bool read_cells(Tokens tokens, const ReadOptions *options, Grid grid, Symbols *symbols,
                const Token **culprit, Buffer *problem);

/* The side of a square with so many cells, or 0. */
unsigned side_of(size_t cells);

/* Could a puzzle have so many cells? */
bool is_puzzle_size(size_t cells);

/* 729 tokens, where nearly each is the digit of its position or a blank. */
bool are_pencil_marks(Tokens tokens);

/* Is this one word the answer to a jigsaw of prime side, and not a row of a larger grid? */
bool is_prime_sided_answer(Piece word);
