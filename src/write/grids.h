/* Grids as text. A cell with several candidates is written as a blank. */
#pragma once

#include "puzzle/puzzle.h"
#include "puzzle/symbols.h"

/* All cells, without a line end: packed, or numbers with single spaces. */
void print_line(Buffer *text, Grid grid, Symbols symbols);

/* As print_line, but pencil marks keep their 729-character form. */
void print_puzzle(Buffer *text, Grid puzzle, Symbols symbols);

/* A line for each row. Numbers are always spaced. */
void print_rows(Buffer *text, Grid grid, Symbols symbols, bool spaced);

typedef enum { EMPHASIS_NONE, EMPHASIS_GIVEN, EMPHASIS_MARKED } Emphasis;

/* Numbers each cell by its box or, without boxes, its jigsaw region. Cells in none share one. */
void find_regions(Puzzle puzzle, int *regions);

/* A framed grid for people, with walls between the regions. Without colour, givens are in
 * [brackets] and marks in <angles>. */
void print_boxed(Buffer *text, Puzzle shown, Symbols symbols, const Emphasis *emphasis,
                 bool colour);

/* The kinds of rules, without a line end: "anti-king, cage (12)". */
void print_rule_kinds(Buffer *text, Rules rules);
