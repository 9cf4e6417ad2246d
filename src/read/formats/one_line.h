/* Puzzles with regions or cages on one line: JSudoku's "3x3::k:3595:...", killers as 81 sums and
 * pointers, jigsaws as their cells and then their regions, and the game ids of Solo. */
#pragma once

#include "read/formats/draft.h"

/* Both take a line of glyphs, which need not be terminated. A Solo id may stand amid other text. */
bool is_one_line_variant(const char *line, size_t size);

/* Fills a zeroed draft from such a line. A classic Solo id gives one without rules, of up to 49x49.
 */
void read_one_line_variant(Draft *draft, const char *line, size_t size);
