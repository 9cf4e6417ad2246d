/* The text of the Interactive Sudoku Solver (ISS): a list of items such as ".Cage~12~R1C1~R1C2".
 *
 * A `line` here is one line of glyphs (see glyphs.h), terminated and without its line end. */
#pragma once

#include "read/formats/draft.h"

/* Does the line begin with an item? True also of a misspelt or unknown one, such as ".Antiknigth"
 * or ".Nabner~4", and of "Cage~3" without its dot. False for rows of grids, such as ".Abc.D", and
 * for a lone "AntiKnight", which may be a title (see names_variant). */
bool begins_iss(const char *line);

/* Does the line go on with the ISS text whose last line, comments and empty ones aside, is `last`?
 * It may begin with an item, or hold the rest of one that was broken. */
bool continues_iss(const char *last, const char *line);

/* Does the line begin with ".Shape"? A second such line begins a new puzzle. */
bool begins_with_iss_shape(const char *line);

/* Does it begin with ".Shape", and have givens or end in a dot? Such a puzzle takes no grid from
 * around it. satdoku writes each puzzle so. */
bool is_whole_iss_puzzle(const char *line);

/* The name of the first item anywhere in the line, as in "- .Cage~3~R1C1~R1C2", or NULL. */
const char *find_iss_item(const char *line);

/* The grid that the text's ".Shape" names, without extra cells. Zero if it names none. */
Shape iss_shape(const char *text, size_t size);

/* Reads a whole text, with its white space, line ends and # comments, and adds it to the draft.
 * If the draft has a shape, it must have its cells too (see start_draft), and it may have rules. If
 * not, the shape is that of ".Shape", or 9x9. */
void read_iss(Draft *draft, const char *text, size_t size);
