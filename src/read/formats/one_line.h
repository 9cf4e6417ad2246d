/* Puzzles with regions or cages on one line: JSudoku's "3x3::k:3595:...", killers as 81 sums and
 * pointers, jigsaws as their cells and then their regions, and the game ids of Solo. */
#pragma once

#include "read/formats/draft.h"

/* Fills a zeroed draft from a line of glyphs, which need not be terminated. False, with the draft
 * untouched, if the line is none of these. A classic Solo id gives a draft without rules, of up to
 * 49x49. A Solo id may stand amid other text. */
bool read_one_line_variant(Draft *draft, const char *line, size_t size);
