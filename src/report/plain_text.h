/* A report as plain text. */
#pragma once

#include "bench/rows.h"

/* The tables of each group of a sorted run, for a terminal. */
void print_standings(Buffer *text, const BenchRun *run);
