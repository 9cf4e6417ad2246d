/* The JSON of SudokuMaker: a flat list of "cells", and "constraints" that each have a number for
 * their type. It has no specification, so a type whose meaning is not certain is left unapplied. */
#pragma once

#include "read/formats/draft.h"

#include <jansson.h>

bool is_sudokumaker(const json_t *object);

void read_sudokumaker(Draft *draft, const json_t *object);
