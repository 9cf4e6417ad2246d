/* Puzzles as a page to look at and print: its beginning, any number of figures, and its end. */
#pragma once

#include "puzzle/puzzle.h"
#include "puzzle/symbols.h"

/* Its texts may be "". They are escaped, so they may come from the input. */
typedef struct {
  Puzzle puzzle; /* without cells, there is only the caption */
  Grid solution; /* without cells, the puzzle stays open */
  Symbols symbols;
  const char *title, *remark, *warning;
  const char *author, *rules_text; /* these two may be NULL too */
  bool no_legend;                  /* leaves out the list of what the rules mean */
} Figure;

/* The figures after `html_solutions` are smaller, and start a new sheet. */
extern const char html_beginning[], html_solutions[], html_end[];

void print_figure(Buffer *out, const Figure *figure);

/* A variant's digits are drawn as numbers whatever its alphabet, since its clues add them up. */
Symbols symbols_as_drawn(Puzzle puzzle, Symbols symbols);
