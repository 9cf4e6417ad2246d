/* A solution that stands with its puzzle, outside any record, is no second puzzle. */
#pragma once

#include "read/entries/state.h"

/* The probe has the grids of one line. The one with blanks becomes the found puzzle, and another
 * its answer. */
void pick_puzzle_of_line(Reader *reader);

/* Notes what a line of prose says of the grid below it, or of the one above. */
void note_heading(Reader *reader, Piece text);

/* If the found puzzle is a full grid under a heading or a label such as "Solution:", it becomes the
 * answer of the held one. */
bool take_as_solution(Reader *reader, Piece label);

/* The same for a literal, as in "solution = [...]". */
bool take_tree_as_solution(Reader *reader, Node *root);
