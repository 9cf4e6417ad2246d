/* A comparer's result on a page: what solve, count and explain have in common. */
#pragma once

#include "cli/render/selection.h"
#include "run/solving.h"

/* Counts the result, raises the exit status, and adds the notes that any format needs. */
void tally_result(Page *page, const Entry *entry, const Result *result);

/* For an unknown verdict. */
void note_count_so_far(Page *page, const Entry *entry, const Result *result);

/* Says on standard error what only a record or a boxed grid can show. */
void note_caveats(Page *page, const Entry *entry, const Result *result);

/* Valid until the page's scratch is used again; "" if there is none. */
const char *reason_for(Page *page, const Entry *entry, const Result *result);

/* With `auto` resolved, and `input` too, for a grid that had no text. */
Format format_for(const Options *options, const Entry *entry);

/* A grid in a format for grids, or the word in its place if it has no cells. */
void print_grid_as(Page *page, Format format, Grid grid, Puzzle puzzle, Symbols symbols,
                   const char *word);
