/* Cells and tables in ISS text, and with them any rule that has no item of its own. */
#pragma once

#include "puzzle/iss_items.h"

/* Each begins with its "~". */
void print_iss_cell(Buffer *text, Puzzle puzzle, unsigned cell);
void print_iss_cells(Buffer *text, Puzzle puzzle, const Rule *rule);
void print_allowed(Buffer *text, Puzzle puzzle, unsigned cell, Digits digits);

/* The name of a .Pair or an .NFA: the rule's label, escaped, or else the name of its kind. */
void print_iss_name(Buffer *text, const Rule *rule);

/* The table of a .Pair. `followers` has, for each digit from 0, the Digits that may come next. */
void print_iss_key(Buffer *text, Shape shape, const int *followers);

/* Writes a rule as the primitives that it comes down to: .AllDifferent, .Pair and .Sum. */
void spell_out(Buffer *text, Puzzle puzzle, const Rule *rule);
