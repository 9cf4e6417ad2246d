/* Grids as text. A cell with several candidates is written as a dot. */
#pragma once

#include "io/symbols.h"

/* All cells, without a line end: packed, or numbers with single spaces. */
void print_line(Buffer *text, Grid grid, Symbols symbols);

/* As print_line, but pencil marks keep their 729-character form. */
void print_puzzle(Buffer *text, Grid puzzle, Symbols symbols);

/* A line for each row. Numbers are always spaced. */
void print_rows(Buffer *text, Grid grid, Symbols symbols, bool spaced);

typedef enum { EMPHASIS_NONE, EMPHASIS_GIVEN, EMPHASIS_MARKED } Emphasis;

/* A framed grid for people. Without colour, givens are in [brackets] and marks in <angles>. */
void print_boxed(Buffer *text, Grid grid, Symbols symbols, const Emphasis *emphasis, bool colour);
