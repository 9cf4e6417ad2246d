/* A puzzle as it was read, or its image under a symmetry, with the solution that came with it. */
#pragma once

#include "commands/common/records.h"
#include "puzzle/symmetry.h"
#include "run/page.h"

typedef struct {
  const char *problem; /* if set, there is no puzzle */
  Puzzle puzzle;
  Symbols symbols;
  Grid solution;             /* has cells if one stands beside the puzzle, and solves it */
  bool has_wrong_solution;   /* something stands there that does not */
  bool has_damaged_solution; /* and that is not even a grid of the puzzle's size */
  const Symmetry *symmetry;  /* that has moved both, or NULL */
  bool is_canonical;
} Converted;

/* Solutions are those among the chunk's answers, if it has any. */
Converted convert_entry(const Worker *worker, const Entry *entry);

extern const char wrong_solution_beside[];

/* Why it cannot be written with its blank; and why not as a line or a record's field. Or NULL. */
const char *why_no_blank(const Converted *converted);
const char *why_no_line(const Converted *converted);

/* Bare cells state neither boxes nor symbols. Each of these appends how to read them back, if the
 * reader would guess wrong and the settings do not show that the user knows. */
typedef void PrintCaveat(Buffer *text, const Settings *settings, const Converted *converted);
PrintCaveat print_box_caveat, print_symbols_caveat;

/* Replaces the grids by their images. The last two arguments are room for the cells of those. */
void move_converted(Converted *converted, const Symmetry *symmetry, Digits *puzzle,
                    Digits *solution);

void record_converted(Record *record, Page *page, const Entry *entry, const void *result);
