#include "api/each.h"
#include "api/slot.h"
#include "run/solving.h"

static Stop solve_one(satdoku *handle, Worker *worker, size_t index, Buffer *scratch) {
  Result result;
  Stop stop = solve_entry(worker, chunk_entry(&handle->puzzles, index), &result);
  return stop != STOP_MEMORY && store_result(handle, index, &result, scratch) ? stop : STOP_MEMORY;
}

static Stop count_one(satdoku *handle, Worker *worker, size_t index, Buffer *scratch) {
  Result result;
  Stop stop = count_entry(worker, chunk_entry(&handle->puzzles, index), true, &result);
  return stop != STOP_MEMORY && store_result(handle, index, &result, scratch) ? stop : STOP_MEMORY;
}

satdoku_status satdoku_solve(satdoku *handle) {
  if (handle->unsolvable)
    return fail(handle, SATDOKU_BAD_INPUT, "%s", handle->unsolvable);
  return answer_each(handle, solve_one);
}

satdoku_status satdoku_count(satdoku *handle) { return answer_each(handle, count_one); }
