#include "api/recorder.h"

#include <inttypes.h>

static bool keep_records(RunSink *sink, const char *results, size_t size) {
  Buffer *jsonl = &((Recorder *)sink)->handle->records.jsonl;
  buffer_append(jsonl, results, size);
  return !jsonl->failed;
}

/* The message's first line, after its place. */
static void print_message(Buffer *text, const Message *message) {
  if (message->entry && message->entry->line)
    buffer_printf(text, "line %" PRIu64 " of %s: ", message->entry->line, message->chunk->file);
  buffer_append(text, message->text, strcspn(message->text, "\n"));
}

static void keep_warning(Buffer *warnings, const Message *message) {
  if (message->verbatim) {
    buffer_print(warnings, message->text);
    return;
  }
  print_message(warnings, message);
  buffer_put(warnings, '\n');
}

static bool is_graver(satdoku_status status, satdoku_status than) {
  return than == SATDOKU_OK || (than == SATDOKU_BAD_INPUT && status == SATDOKU_FAILED);
}

static void keep_error(Recorder *recorder, const Message *message) {
  satdoku *handle = recorder->handle;
  satdoku_status status = message->status == STATUS_BAD_INPUT ? SATDOKU_BAD_INPUT : SATDOKU_FAILED;
  if (!is_graver(status, recorder->status))
    return;
  buffer_clear(&handle->scratch);
  print_message(&handle->scratch, message);
  recorder->status = handle->scratch.failed
                         ? no_memory(handle)
                         : fail(handle, status, "%s", buffer_string(&handle->scratch));
}

static void keep_message(RunSink *sink, const Message *message) {
  Recorder *recorder = (Recorder *)sink;
  if (message->tone == TONE_WARNING)
    keep_warning(&recorder->handle->records.warnings, message);
  else if (message->tone == TONE_ERROR)
    keep_error(recorder, message);
}

Recorder recorder_for(satdoku *handle) {
  return (Recorder){.sink = {.cancel = &handle->cancel,
                             .usual_threads = 1,
                             .notes_shown = UINT64_MAX,
                             .passes_text = true,
                             .write = keep_records,
                             .tell = keep_message},
                    .handle = handle};
}
