/* How many threads this process has room for. */
#pragma once

#include "base/threads/crew.h"

#include <stdint.h>

/* The cores that it may run on, and at least one. */
unsigned available_cores(void);

/* As many of these as fit under the process's memory limits, and at least one. */
unsigned threads_that_fit(uint64_t wanted);
