/* satdoku_solve and satdoku_count, on all of a handle's puzzles. */
#include "api/portions.h"
#include "api/slot.h"
#include "run/doubts.h"
#include "run/solving.h"

typedef struct {
  satdoku *handle;
  bool counts;
} Request;

/* A puzzle in doubt that is not unique gets the verdict "error" and its reason. */
static Stop refuse_if_doubtful(const satdoku *handle, size_t index, Buffer *scratch) {
  const Entry *entry = chunk_entry(&handle->puzzles, index);
  Slot *slot = &handle->slots.items[index];
  if (!is_in_doubt(entry, &handle->settings))
    return STOP_NONE;
  buffer_clear(scratch);
  Stop stop = weigh_doubt(&handle->puzzles, entry, &handle->settings, scratch);
  if (stop || !scratch->size)
    return stop;
  slot->result.reason = slot->reason = strdup(buffer_string(scratch));
  slot->result.verdict = verdict_names[VERDICT_ERROR];
  return slot->reason ? STOP_NONE : STOP_MEMORY;
}

/* False if memory ran out. */
static bool search_one(const Request *request, Worker *worker, size_t index, Buffer *scratch) {
  const Entry *entry = chunk_entry(&request->handle->puzzles, index);
  if (entry->problem.size)
    return true;
  Stop stop = refuse_if_doubtful(request->handle, index, scratch);
  if (stop || request->handle->slots.items[index].reason)
    return stop != STOP_MEMORY;
  Result result;
  stop = request->counts ? count_entry(worker, entry, true, &result)
                         : solve_entry(worker, entry, &result);
  return stop != STOP_MEMORY && store_result(request->handle, index, &result, scratch);
}

static bool search_portion(void *context, Worker *worker, Portion *portion) {
  const Request *request = context;
  worker_take(worker, &request->handle->puzzles, portion->end);
  for (size_t i = portion->first; i < portion->end; i++)
    if (!search_one(request, worker, i, &portion->scratch))
      return false;
  return true;
}

/* With the handle's own worker, whose engines stay set up from one call to the next. */
static bool search_here(Request *request) {
  satdoku *handle = request->handle;
  size_t count = satdoku_size(handle);
  Portion portion = {.scratch = handle->scratch};
  bool enough = true;
  while (enough && portion.end < count && !is_cancelled(&handle->cancel)) {
    portion.first = portion.end;
    portion.end = count - portion.first < PORTION_ITEMS ? count : portion.first + PORTION_ITEMS;
    enough = search_portion(request, &handle->worker, &portion);
  }
  handle->scratch = portion.scratch;
  return enough;
}

static satdoku_status search_all(satdoku *handle, bool counts) {
  Request request = {handle, counts};
  size_t count = satdoku_size(handle);
  for (size_t i = 0; i < count; i++)
    forget_result(&handle->slots.items[i]);
  bool enough = handle->settings.threads > 1 && count > 1
                    ? work_in_portions((Portioning){&handle->settings, count, PORTION_ITEMS,
                                                    &request, search_portion})
                    : search_here(&request);
  return conclude(handle, enough, false);
}

satdoku_status satdoku_solve(satdoku *handle) {
  if (handle->unsolvable)
    return fail(handle, SATDOKU_BAD_INPUT, "%s", handle->unsolvable);
  return search_all(handle, false);
}

satdoku_status satdoku_count(satdoku *handle) { return search_all(handle, true); }
