/* The runner. It streams a run's entries through the command's `work`, on several threads:
 *
 *   read a page (one thread at a time) -> work on its entries (all at once) -> print it (in order)
 *
 * What all commands do alike happens here: shards, errors and warnings of the reader, progress,
 * interrupts, the summary and the status. */
#pragma once

#include "run/page.h"

/* Carries out a run that has been validated, and returns its exit status. */
Status execute(Run *run);

/* Goes through the run's `inputs` as its `plan` says, and leaves the counts in its `total`. */
Status run_entries(Run *run);

/* Waits until all earlier pages are printed, and prints what this one holds so far. */
void page_flush(Page *page);

/* The same if the page holds much, for work that prints without end. False if the run is over. */
bool page_spill(Page *page);
