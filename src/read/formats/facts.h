/* What a setter's file says about its puzzle: the title, the author, the rules in words and the
 * solution. These are read last, since they are held against the rules that were applied. */
#pragma once

#include "read/formats/draft.h"
#include "read/formats/json_values.h"

/* One that we do not know is a doubt, since SudokuPad takes rules from some. */
void read_fact(Draft *draft, const char *name, const json_t *value);

/* A cage's value may be a fact, as in "title: Dots", or switch the fog on. False if it is neither.
 */
bool read_fact_of_cage(Draft *draft, const char *text);

/* Only a full solution says anything. It is a list, or a string with a digit for each cell. */
void check_stored_solution(Draft *draft, const json_t *solution);

/* A user adds the rules that are only drawn or told under the key "iss". False if it noted a
 * problem. */
bool read_added_iss(Draft *draft, const json_t *object);

/* A title that names a variant is a doubt, if the puzzle has no rule at all. */
void doubt_title(Draft *draft);
