/* The JSON that setters' tools save: f-puzzles, SudokuMaker and SudokuPad. */
#pragma once

#include "read/formats/draft.h"

#include <jansson.h>

/* Fills a zeroed draft. False, with the draft untouched, if the value is none of the three. That
 * includes a plain list of cells: a "size" and a "grid" of objects, with nothing that only
 * f-puzzles has. A problem's offset is 0, and its message names the key. */
bool read_setter_json(Draft *draft, const json_t *object);

/* Turns each "\ud83d" that lacks its other half into "\ufffd", in place. JavaScript writes such a
 * half when a title is cut amid an emoji, and jansson refuses the whole text for it. */
void mend_half_surrogates(char *json, size_t size);
