/* The sentences that open a report, a line each. None of them is escaped. */
#pragma once

#include "report/standings.h"

/* For one group: who was fastest, by how much, where the order changes, and what is noise. */
void print_conclusions(Buffer *text, const Standings *standings);

/* For a run of several groups: who was fastest in each, and which engines change places. */
void print_conclusions_across_groups(Buffer *text, const BenchRun *run);
