/* Messages on standard error: "satdoku: ...", made safe for a terminal. */
#pragma once

#include "base/status.h"

PRINTF_LIKE(1, 2) void say(const char *format, ...);

/* Says why something failed, and returns `status`. */
PRINTF_LIKE(2, 3) Status complain(Status status, const char *format, ...);

static inline Status out_of_memory(void) {
  say("out of memory");
  return STATUS_FAILED;
}
