/* satdoku_run: any command, with the recorder as its sink. */
#include "api/fields.h"
#include "api/options.h"
#include "api/recorder.h"
#include "base/array.h"
#include "commands/list.h"
#include "run/stream.h"

/* A run that fails sets the cancel flag itself, to wind down its threads. */
static satdoku_status finish(const Recorder *recorder, const Run *run) {
  satdoku *handle = recorder->handle;
  if (run->stopped)
    handle->cancel = false;
  bool enough_memory = index_records(handle) && !run->out_of_memory;
  if (recorder->status && enough_memory && !handle->cancel)
    return recorder->status;
  return conclude(handle, enough_memory, false);
}

static satdoku_status run_on_text(Recorder *recorder, Run *run, const char *text, size_t size) {
  run->text = text;
  run->text_size = size;
  if (!run_validate(run))
    execute(run);
  return finish(recorder, run);
}

/* The text holds the paths, with a zero byte between two of them. */
static satdoku_status run_on_paths(Recorder *recorder, Run *run, const char *text, size_t size) {
  ARRAY(char *) paths = {0};
  Buffer copy = {0};
  buffer_append(&copy, text, size);
  buffer_put(&copy, '\0');
  for (size_t at = 0; !copy.failed && at < size; at += strlen(copy.data + at) + 1)
    PUSH(paths, copy.data + at);
  run->arguments = paths.items;
  run->argument_count = paths.size;
  satdoku_status status = copy.failed || paths.failed ? no_memory(recorder->handle)
                                                      : run_on_text(recorder, run, NULL, 0);
  run->arguments = NULL;
  RELEASE(paths);
  buffer_free(&copy);
  return status;
}

static satdoku_status run_named(satdoku *handle, const char *name, const char *text, size_t size) {
  const Command *command = find_command(name);
  if (!command || command->program_only)
    return fail(handle, SATDOKU_BAD_INPUT, "there is no command '%s'", name);
  Recorder recorder = recorder_for(handle);
  Run run;
  satdoku_status status = open_run(handle, &run, command, &recorder.sink);
  if (!status && command->takes == TAKES_PATHS)
    status = run_on_paths(&recorder, &run, text, size);
  else if (!status)
    status = run_on_text(&recorder, &run, text, size);
  run_close(&run);
  return status;
}

satdoku_status satdoku_run(satdoku *handle, const char *command, const char *text, size_t size) {
  Records earlier = handle->records; /* which the text may be part of */
  handle->records = (Records){0};
  satdoku_status status =
      run_named(handle, command ? command : "", text ? text : "", text ? size : 0);
  records_free(&earlier);
  return status;
}
