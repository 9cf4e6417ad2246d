/* The constraints of SudokuMaker that are rules, drawings or programs. */
#pragma once

#include "read/formats/draft.h"
#include "read/formats/json_values.h"

/* The types that make the grid itself. */
enum { TYPE_GIVENS = 0, TYPE_REGIONS = 1, TYPE_ROWS_AND_COLUMNS = 2003 };

/* -1 for a constraint that is switched off. */
enum { TYPE_DISABLED = -1 };
int constraint_type(const json_t *constraint);

/* Adds their rules to a draft that has its grid and regions. False if it noted a problem. */
bool read_constraints(Draft *draft, const json_t *constraints);
