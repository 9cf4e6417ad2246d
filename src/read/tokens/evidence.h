/* The one rule that tells a damaged puzzle from code, prose or a log.
 *
 * A Sudoku has one kind of blank, no more values than its side, and each value once a row. Text is
 * a damaged puzzle only if nearly all of its cells keep to that, and it has either the blanks of a
 * puzzle or nearly its size. */
#pragma once

#include "read/tokens/token.h"

typedef struct {
  size_t cells, blanks, values;
  size_t strays;  /* cells that no puzzle of the side has */
  size_t repeats; /* digits that occur too often: a mistake, or a table of numbers */
} Evidence;

/* Adds a row, or a line of several rows, of a puzzle with this side. */
void weigh_cells(Evidence *evidence, Tokens tokens, size_t side);

bool shows_puzzle(Evidence evidence, bool nearly_whole);

/* Do they show a puzzle on a line, or a part of one, of any side? */
bool line_shows_puzzle(Tokens tokens);

/* Its glyph, which is NUL for empty cells. */
char commonest_blank(Tokens tokens, size_t *count);
