/* What encode has in common with satdoku_encode. */
#pragma once

#include "run/worker.h"

/* For an entry that is a puzzle: its formula, ready to emit. It is the worker's. NULL if memory ran
 * out. */
Formula *encode_entry(Worker *worker, const Entry *entry, Encoding encoding, bool explains);
