/* The calls that pass one puzzle's solutions or clauses to a callback. */
#include "api/slot.h"
#include "operations/encode.h"
#include "run/solving.h"
#include "write/grids.h"

#include <stdlib.h>

typedef struct {
  satdoku *handle;
  const Entry *entry;
  bool (*visit)(void *data, const char *solution);
  bool (*add)(void *data, int literal);
  void *data;
  bool refused;
} Stream;

static satdoku_status find_puzzle(satdoku *handle, size_t index, Stream *stream) {
  if (index >= satdoku_size(handle) || !(stream->visit || stream->add))
    return fail(handle, SATDOKU_BAD_INPUT, "there is no puzzle %zu, or no callback", index);
  stream->entry = chunk_entry(&handle->puzzles, index);
  if (stream->entry->problem.size)
    return fail(handle, SATDOKU_BAD_INPUT, "%s", slot_at(handle, index)->result.reason);
  worker_take(&handle->worker, &handle->puzzles, index + 1);
  return SATDOKU_OK;
}

static bool pass_solution(void *visitor, Grid solution) {
  Stream *stream = visitor;
  Buffer *text = &stream->handle->scratch;
  text->size = 0;
  print_line(text, solution, stream->entry->symbols);
  stream->refused = !text->failed && !stream->visit(stream->data, buffer_string(text));
  return !text->failed && !stream->refused;
}

satdoku_status satdoku_list(satdoku *handle, size_t index, bool (*visit)(void *, const char *),
                            void *data) {
  Stream stream = {handle, .visit = visit, .data = data};
  Result result;
  satdoku_status status = find_puzzle(handle, index, &stream);
  if (status)
    return status;
  forget_result(slot_at(handle, index));
  buffer_clear(&handle->scratch);
  if (count_before_listing(&handle->worker, stream.entry, false, &result) == STOP_MEMORY)
    return conclude(handle, false, false);
  list_entry(&handle->worker, stream.entry, &result, pass_solution, &stream);
  bool enough = !handle->scratch.failed && store_result(handle, index, &result, &handle->scratch);
  return conclude(handle, enough, stream.refused);
}

static bool pass_literals(void *receiver, const int *literals, size_t count) {
  Stream *stream = receiver;
  for (size_t i = 0; i < count && !stream->refused; i++)
    stream->refused =
        is_cancelled(&stream->handle->cancel) || !stream->add(stream->data, literals[i]);
  return !stream->refused;
}

satdoku_status satdoku_encode(satdoku *handle, size_t index, bool (*add)(void *, int), void *data) {
  Stream stream = {handle, .add = add, .data = data};
  satdoku_status status = find_puzzle(handle, index, &stream);
  if (status)
    return status;
  Formula *formula = encode_entry(&handle->worker, stream.entry, encoding_of(&handle->settings));
  if (formula && formula->failure == STOP_TOO_LARGE)
    return fail(handle, SATDOKU_BAD_INPUT, "the rules pass the limit of %d literals in a formula",
                MAX_RULE_LITERALS);
  bool prepared = formula && !formula->failure;
  Sink *sink = prepared ? malloc(sizeof *sink) : NULL; /* too large for a caller's stack */
  if (!sink)
    return conclude(handle, false, false);
  sink_start(sink, pass_literals, &stream);
  formula_emit(formula, sink);
  free(sink);
  return conclude(handle, true, stream.refused);
}
