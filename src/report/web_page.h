/* A report as a web page. */
#pragma once

#include "bench/rows.h"

/* One HTML page with the tables and plots of each group of a sorted run. It has no script, and
 * loads nothing. */
void print_report(Buffer *page, const BenchRun *run);
