/* The calls that pass one puzzle's solutions or clauses to a callback. */
#include "api/slot.h"
#include "commands/encode.h"
#include "run/solving.h"
#include "write/grids.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
  satdoku *handle;
  const Entry *entry;
  bool (*visit)(void *data, const char *solution);
  bool (*add)(void *data, int literal);
  void *data;
  bool refused;
} Callback;

static satdoku_status find_puzzle(satdoku *handle, size_t index, Callback *callback) {
  if (index >= satdoku_size(handle) || !(callback->visit || callback->add))
    return fail(handle, SATDOKU_BAD_INPUT, "there is no puzzle %zu, or no callback", index);
  callback->entry = chunk_entry(&handle->puzzles, index);
  if (callback->entry->problem.size)
    return fail(handle, SATDOKU_BAD_INPUT, "%s", handle->slots.items[index].result.reason);
  worker_take(&handle->worker, &handle->puzzles, index + 1);
  return SATDOKU_OK;
}

static bool pass_solution(void *visitor, Grid solution) {
  Callback *callback = visitor;
  Buffer *text = &callback->handle->scratch;
  text->size = 0;
  assert(solution.shape.cells == callback->entry->shape.cells);
  print_line(text, solution, callback->entry->symbols);
  callback->refused = !text->failed && !callback->visit(callback->data, buffer_string(text));
  return !text->failed && !callback->refused;
}

satdoku_status satdoku_list(satdoku *handle, size_t index, bool (*visit)(void *, const char *),
                            void *data) {
  Callback callback = {handle, .visit = visit, .data = data};
  Result result;
  satdoku_status status = find_puzzle(handle, index, &callback);
  if (status)
    return status;
  forget_result(&handle->slots.items[index]);
  buffer_clear(&handle->scratch);
  if (count_before_listing(&handle->worker, callback.entry, false, &result) == STOP_MEMORY)
    return conclude(handle, false, false);
  list_entry(&handle->worker, callback.entry, &result, pass_solution, &callback);
  bool enough = !handle->scratch.failed && store_result(handle, index, &result, &handle->scratch);
  return conclude(handle, enough, callback.refused);
}

static bool pass_literals(void *receiver, const int *literals, size_t count) {
  Callback *callback = receiver;
  for (size_t i = 0; i < count && !callback->refused; i++)
    callback->refused =
        is_cancelled(&callback->handle->cancel) || !callback->add(callback->data, literals[i]);
  return !callback->refused;
}

satdoku_status satdoku_encode(satdoku *handle, size_t index, bool (*add)(void *, int), void *data) {
  Callback callback = {handle, .add = add, .data = data};
  satdoku_status status = find_puzzle(handle, index, &callback);
  if (status)
    return status;
  Formula *formula =
      encode_entry(&handle->worker, callback.entry, encoding_of(&handle->settings), false);
  if (formula && formula->failure == STOP_TOO_LARGE)
    return fail(handle, SATDOKU_BAD_INPUT, "the rules pass the limit of %d literals in a formula",
                MAX_RULE_LITERALS);
  bool prepared = formula && !formula->failure;
  Sink *sink = prepared ? malloc(sizeof *sink) : NULL; /* too large for a caller's stack */
  if (!sink)
    return conclude(handle, false, false);
  sink_start(sink, pass_literals, &callback);
  formula_emit(formula, sink);
  free(sink);
  return conclude(handle, true, callback.refused);
}
