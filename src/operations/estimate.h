/* count --estimate: an exact count where that finishes, and else sampling. */
#pragma once

#include "backtrack/estimate.h"
#include "run/worker.h"

/* Follows count_entry. There are no samples if that count is complete, or is no count at all. The
 * estimate is never below what was counted. */
Stop estimate_entry(Worker *worker, const Entry *entry, const Result *count, Estimate *estimate);
