/* Grids on a page, in the formats that commands have in common. */
#pragma once

#include "run/page.h"

/* The run's format, with `auto` resolved for an entry: a drawing at a terminal, and else the layout
 * that the puzzle came in. So is `input`, for a grid that had no text. */
Format format_for(const Settings *settings, const Entry *entry);

/* A grid in a format for grids, or the word in its place if it has no cells. */
void print_grid_as(Page *page, Format format, Grid grid, Puzzle puzzle, Symbols symbols,
                   const char *word);

/* A figure of --format html, under the entry's title. */
void page_print_figure(Page *page, const Entry *entry, Puzzle puzzle, Grid solution,
                       const char *remark);

/* The same title over a small figure of the solution, in the appendix. */
void page_append_solution(Page *page, const Entry *entry, Puzzle puzzle, Grid solution);

/* Why --format sudokupad refuses the puzzle, or NULL. The text is in the page's scratch. */
const char *why_no_link(Page *page, Puzzle puzzle);

/* The solution may be without cells. */
void page_print_link(Page *page, const Entry *entry, Puzzle puzzle, Grid solution);
