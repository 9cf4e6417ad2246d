#include "api/options.h"

#include "commands/list.h"

static const Option *library_option(const OptionList *options, const char *name) {
  const Option *option = find_option(options, name, strlen(name));
  return option && !option->program_only ? option : NULL;
}

static GivenOption *find_given(const satdoku *handle, const char *name) {
  for (size_t i = 0; i < handle->options.size; i++)
    if (!strcmp(handle->options.items[i].name, name))
      return &handle->options.items[i];
  return NULL;
}

bool is_set(const satdoku *handle, const char *name) {
  const GivenOption *given = find_given(handle, name);
  return given && given->value;
}

static bool open_without_options(Run *run, const Command *command, RunSink *sink) {
  bool opened = run_open(run, command, sink);
  run->settings.format = FORMAT_JSONL;
  if (chosen_kernel())
    run->settings.kernel = chosen_kernel();
  return opened;
}

static satdoku_status pass_option(satdoku *handle, Run *run, const GivenOption *given) {
  const Option *option = library_option(&run->options, given->name);
  if (!option)
    return fail(handle, SATDOKU_BAD_INPUT, "%s has no option '%s'", run->command->name,
                given->name);
  buffer_clear(&handle->scratch);
  if (run_set(run, option, given->value, &handle->scratch))
    return SATDOKU_OK;
  return fail(handle, SATDOKU_BAD_INPUT, "%s", buffer_string(&handle->scratch));
}

satdoku_status open_run(satdoku *handle, Run *run, const Command *command, RunSink *sink) {
  satdoku_status status = open_without_options(run, command, sink) ? SATDOKU_OK : no_memory(handle);
  for (size_t i = 0; i < handle->options.size && !status; i++)
    if (handle->options.items[i].value)
      status = pass_option(handle, run, &handle->options.items[i]);
  return status;
}

/* The calls on parsed puzzles all take the options of solve, and pass over any others. */
static satdoku_status settle_options(satdoku *handle) {
  RunSink sink = {.cancel = &handle->cancel};
  Run run;
  bool opened = open_without_options(&run, find_command("solve"), &sink);
  for (size_t i = 0; opened && i < handle->options.size; i++)
    if (handle->options.items[i].value)
      pass_option(handle, &run, &handle->options.items[i]);
  handle->error[0] = '\0';
  const char *conflict = settings_conflict(&run.settings);
  if (opened && !conflict) {
    worker_close(&handle->worker);
    handle->settings = run.settings;
    handle->unsolvable = run.command->validate(&run);
  }
  run_close(&run);
  if (!opened)
    return no_memory(handle);
  return conflict ? fail(handle, SATDOKU_BAD_INPUT, "%s", conflict) : SATDOKU_OK;
}

/* The command is not known yet, so a value passes if any command takes it: `only` may be "hard" for
 * rate, or "none" for solve. Replaces `name` with the table's own string, which lasts. */
static satdoku_status vet_option(satdoku *handle, const char **name, const char *value) {
  satdoku_status status = fail(handle, SATDOKU_BAD_INPUT, "there is no option '%s'", *name);
  for (size_t i = 0, refusals = 0; commands[i] && status; i++) {
    OptionList options;
    list_options(&options, commands[i]);
    const Option *option = commands[i]->program_only ? NULL : library_option(&options, *name);
    if (!option)
      continue;
    *name = option->name;
    buffer_clear(&handle->scratch);
    if (!value || option_accepts(option, value, &handle->scratch))
      status = SATDOKU_OK;
    else if (!refusals++)
      fail(handle, SATDOKU_BAD_INPUT, "%s", buffer_string(&handle->scratch));
  }
  return status;
}

satdoku_status satdoku_set(satdoku *handle, const char *option, const char *value) {
  const char *name = option ? option : "", *wanted = value && *value ? value : NULL;
  satdoku_status status = vet_option(handle, &name, wanted);
  if (status)
    return status;
  if (!find_given(handle, name) && !PUSH(handle->options, (GivenOption){name, NULL}))
    return no_memory(handle);
  char *copy = wanted ? strdup(wanted) : NULL;
  if (wanted && !copy)
    return no_memory(handle);
  GivenOption *given = find_given(handle, name);
  char *before = given->value;
  given->value = copy;
  status = settle_options(handle);
  if (status)
    given->value = before;
  free(status ? copy : before);
  return status;
}

satdoku *satdoku_new(void) {
  satdoku *handle = calloc(1, sizeof *handle);
  if (!handle)
    return NULL;
  handle->worker.settings = &handle->settings;
  if (!settle_options(handle))
    return handle;
  free(handle);
  return NULL;
}
