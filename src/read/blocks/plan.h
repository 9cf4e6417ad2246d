#pragma once

#include "read/blocks/run.h"

/* Also drops the ruled lines that had passed for rows. */
void plan_run(Run *run, Plan *plan);

/* The plan of a grid that is the first `side` rows as they are. */
void plan_first_rows(const Run *run, size_t side, Plan *plan);
