/* A handle's life. */
#include "api/handle.h"

#include <stdlib.h>

const char *satdoku_version(void) { return SATDOKU_VERSION; }

size_t satdoku_size(const satdoku *handle) { return handle->slots.size; }

const satdoku_result *satdoku_get(const satdoku *handle, size_t index) {
  return index < satdoku_size(handle) ? &handle->slots.items[index].result : NULL;
}

void drop_puzzles(satdoku *handle) {
  for (size_t i = 0; i < satdoku_size(handle); i++)
    free(handle->slots.items[i].reason);
  CLEAR(handle->slots);
  chunk_clear(&handle->puzzles);
}

void records_free(Records *records) {
  buffer_free(&records->jsonl);
  buffer_free(&records->warnings);
  RELEASE(records->starts);
  buffer_free(&records->values);
}

void satdoku_free(satdoku *handle) {
  if (!handle)
    return;
  drop_puzzles(handle);
  worker_close(&handle->worker);
  chunk_free(&handle->puzzles);
  for (size_t i = 0; i < handle->options.size; i++)
    free(handle->options.items[i].value);
  RELEASE(handle->options);
  records_free(&handle->records);
  RELEASE(handle->slots);
  buffer_free(&handle->scratch);
  free(handle);
}

satdoku_status fail(satdoku *handle, satdoku_status status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(handle->error, sizeof handle->error, format, arguments);
  va_end(arguments);
  return status;
}

satdoku_status conclude(satdoku *handle, bool enough_memory, bool refused) {
  handle->error[0] = '\0';
  if (atomic_exchange(&handle->cancel, false) || refused)
    return fail(handle, SATDOKU_CANCELLED, "cancelled");
  return enough_memory ? SATDOKU_OK : no_memory(handle);
}

const char *satdoku_error(const satdoku *handle) { return handle->error; }

void satdoku_cancel(satdoku *handle) { atomic_store(&handle->cancel, true); }
