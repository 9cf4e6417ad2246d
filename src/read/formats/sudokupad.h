/* SudokuPad's own JSON, which its links call scl or ctc. It describes a picture: only the givens,
 * the regions, the cages and a few switches carry meaning, and all that is drawn is a doubt. */
#pragma once

#include "read/formats/draft.h"

#include <jansson.h>

bool is_sudokupad(const json_t *object);

void read_sudokupad(Draft *draft, const json_t *object);

/* Its links may hold a shortened form, as in {ce:[[,{v:1}]],t:'Dots'}. Appends that as JSON. */
void lengthen_sudokupad(Buffer *json, const char *text);
