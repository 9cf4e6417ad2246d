/* Runs as CSV. docs/bench.md has the columns. */
#pragma once

#include "bench/rows.h"

void write_run_file(Buffer *text, const BenchRun *run);

/* Adds a file's rows to a run, or appends "LINE: cause" to `problem`. Columns are found by name,
 * and others are passed over. Reading stops at the first fault; see ferror for the file's own. */
bool read_run_rows(BenchRun *run, FILE *file, Buffer *problem);
