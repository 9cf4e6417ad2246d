#include "base/budget.h"

#include <assert.h>
#include <time.h>

double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

Stop meter_poll(const Meter *meter) {
  const Budget *budget = meter->budget;
  if (is_cancelled(budget->cancel))
    return STOP_CANCELLED;
  if (budget->seconds > 0 && meter->effort->seconds + now() - meter->started > budget->seconds)
    return STOP_TIMEOUT;
  return STOP_NONE;
}

const char *stop_phrase(Stop stop) {
  static const char *const phrases[] = {
      [STOP_NONE] = "finished",
      [STOP_BUDGET] = "used up its budget",
      [STOP_TIMEOUT] = "ran out of time",
      [STOP_CANCELLED] = "was interrupted",
      [STOP_MEMORY] = "ran out of memory",
      [STOP_NO_HEADWAY] = "made no headway",
      [STOP_PAUSED] = "used up its budget",
      [STOP_HELPED] = "only helped the other engine",
      [STOP_DECLINED] = "takes no variant rules",
      [STOP_WRONG] = "gave a wrong grid, or a repeat of an earlier one",
      [STOP_NO_SOLVER] = "failed: its solver could not be started",
      [STOP_NO_FILE] = "failed: the formula could not be written to a temporary file",
      [STOP_CRASHED] = "failed: its solver crashed",
      [STOP_NONSENSE] = "failed: its solver gave no usable answer",
      [STOP_GAVE_UP] = "stopped: its solver gave up",
      [STOP_BAD_PROOF] = "failed: its solver's proof was refused",
      [STOP_TOO_LARGE] = "gave up: the rules make too large a formula",
  };
  assert(stop < sizeof phrases / sizeof *phrases && phrases[stop]);
  return phrases[stop];
}
