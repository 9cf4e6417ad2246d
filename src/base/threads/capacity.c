#include "base/threads/capacity.h"

#include <sched.h>
#include <sys/resource.h>

/* About twice what a thread's stack, solvers and pages take on 9x9. */
enum { BYTES_PER_THREAD = 8 << 20 };

static uint64_t smaller(uint64_t a, uint64_t b) { return a < b ? a : b; }

unsigned available_cores(void) {
  cpu_set_t cores[8]; /* the call fails unless these have a bit for each core of the machine */
  if (sched_getaffinity(0, sizeof cores, cores))
    return 1;
  return (unsigned)CPU_COUNT_S(sizeof cores, cores);
}

static uint64_t memory_limit(void) {
  struct rlimit space, data;
  if (getrlimit(RLIMIT_AS, &space) || getrlimit(RLIMIT_DATA, &data))
    return UINT64_MAX;
  return smaller(space.rlim_cur, data.rlim_cur);
}

unsigned threads_that_fit(uint64_t wanted) {
  uint64_t threads = smaller(smaller(wanted, MAX_THREADS), memory_limit() / BYTES_PER_THREAD);
  return threads ? (unsigned)threads : 1;
}
