#include "run/run.h"

#include "base/escape.h"
#include "base/threads/capacity.h"
#include "run/doubts.h"

bool run_open(Run *run, const Command *command, RunSink *sink) {
  *run = (Run){.command = command,
               .sink = sink,
               .settings = default_settings(),
               .sink_lock = PTHREAD_MUTEX_INITIALIZER};
  run->settings.cancel = sink->cancel;
  list_options(&run->options, command);
  if (!command->own_size)
    return true;
  run->own = calloc(1, command->own_size);
  if (run->own && command->defaults)
    memcpy(run->own, command->defaults, command->own_size);
  return run->own;
}

void run_close(Run *run) {
  inputs_close(&run->inputs);
  buffer_free(&run->replay);
  free(run->own);
}

static void *field_of(const Run *run, const Option *option) {
  assert(!option->field.own || option->field.offset < run->command->own_size);
  return (char *)(option->field.own ? run->own : &run->settings) + option->field.offset;
}

bool run_set(Run *run, const Option *option, const char *value, Buffer *problem) {
  if (option->changes_answer)
    buffer_printf(&run->replay, " --%s%s", option->name, option->value_name ? " " : "");
  if (option->changes_answer && option->value_name)
    print_shell_word(&run->replay, value);
  return option_parse(option, value, field_of(run, option), problem);
}

/* Inputs that have nothing to read yet. */
static Inputs no_inputs(const Run *run) {
  Inputs inputs = {.options = read_options_of(&run->settings),
                   .screen = {refuse_doubtful, &run->settings}};
  inputs.options.on_wait = run->sink->tell_of_waiting;
  return inputs;
}

static Inputs inputs_of_run(const Run *run) {
  static char *const standard_input[] = {"-"};
  Inputs inputs = no_inputs(run);
  if (run->command->takes == TAKES_NOTHING)
    return inputs;
  if (run->text)
    return with_text(inputs, "<text>", run->text, run->text_size);
  inputs.arguments = run->argument_count ? run->arguments : standard_input;
  inputs.count = run->argument_count ? run->argument_count : 1;
  return inputs;
}

/* An option that names standard input while the run's arguments stand for it too, or NULL. */
static const Option *rival_for_standard_input(const Run *run) {
  for (size_t i = 0; reads_standard_input(&run->inputs) && i < run->options.size; i++) {
    const char *file = file_of_option(run, &run->options.items[i]);
    if (file && !strcmp(file, "-"))
      return &run->options.items[i];
  }
  return NULL;
}

Status run_validate(Run *run) {
  Settings *settings = &run->settings;
  settings->format_given = settings->format != UNSET;
  if (!settings->format_given)
    settings->format = (int)format_of_output(settings->output, run->command->formats);
  run->inputs = inputs_of_run(run);
  run->plan = run->command->plan;
  const char *conflict = settings_conflict(settings);
  if (!conflict && run->command->validate)
    conflict = run->command->validate(run);
  if (conflict)
    return run_fail(run, STATUS_BAD_INPUT, "%s", conflict);
  const Option *rival = rival_for_standard_input(run);
  if (rival)
    return run_fail(run, STATUS_BAD_INPUT, "--%s and the other input cannot both be standard input",
                    rival->name);
  return STATUS_OK;
}

Inputs inputs_of_option(const Run *run, const char *name, const char *const *value) {
  Inputs inputs = no_inputs(run);
  if (run->sink->passes_text)
    return with_text(inputs, name, *value, *value ? strlen(*value) : 0);
  inputs.arguments = (char *const *)value;
  inputs.count = *value != NULL;
  return inputs;
}

const char *file_of_option(const Run *run, const Option *option) {
  if (option->kind != VALUE_INPUT || run->sink->passes_text)
    return NULL;
  return *(const char **)field_of(run, option);
}

bool reads_standard_input(const Inputs *inputs) {
  for (size_t i = 0; inputs->arguments && i < inputs->count; i++)
    if (!strcmp(inputs->arguments[i], "-"))
      return true;
  return false;
}

unsigned run_threads(const Run *run) {
  uint64_t wanted = run->settings.threads ? run->settings.threads : run->sink->usual_threads;
  return wanted > 1 ? threads_that_fit(wanted) : 1;
}

void run_stop(Run *run) {
  if (!atomic_exchange(run->sink->cancel, true))
    run->stopped = true;
}

bool write_results(Run *run, const char *bytes, size_t size) {
  if (!size || run->write_failed)
    return !run->write_failed;
  pthread_mutex_lock(&run->sink_lock);
  run->write_failed = !run->sink->write(run->sink, bytes, size);
  pthread_mutex_unlock(&run->sink_lock);
  if (run->write_failed)
    run_stop(run);
  return !run->write_failed;
}

Status write_whole_text(Run *run, const Buffer *text) {
  if (text->failed)
    return run_out_of_memory(run);
  write_results(run, text->data, text->size);
  return STATUS_OK;
}

void run_tell(Run *run, const Message *message) {
  pthread_mutex_lock(&run->sink_lock);
  run->sink->tell(run->sink, message);
  pthread_mutex_unlock(&run->sink_lock);
}

static void tell(Run *run, Message message, Buffer *text) {
  message.text = buffer_string(text);
  if (text->failed)
    run_out_of_memory(run);
  else
    run_tell(run, &message);
  buffer_free(text);
}

void run_say(Run *run, Tone tone, const char *format, ...) {
  assert(tone != TONE_ERROR); /* which needs a status */
  Buffer text = {0};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  tell(run, (Message){.tone = tone}, &text);
}

Status run_fail(Run *run, Status status, const char *format, ...) {
  Buffer text = {0};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  return run_fail_with(run, status, &text);
}

Status run_fail_with(Run *run, Status status, Buffer *problem) {
  if (status)
    tell(run, (Message){.tone = TONE_ERROR, .status = status}, problem);
  buffer_free(problem);
  return status;
}

void run_relay(Run *run, Tone tone, Buffer *lines) {
  if (lines->size || lines->failed)
    tell(run, (Message){.tone = tone, .status = STATUS_BAD_INPUT, .verbatim = true}, lines);
}

void progress_begin(Run *run, const char *noun) {
  run->progress = (Progress){.noun = noun, .started = now()};
}

void progress_show(Run *run) {
  if (run->sink->watch)
    run->sink->watch(run->sink, &run->progress);
}

void progress_end(Run *run) {
  if (run->sink->watch)
    run->sink->watch(run->sink, NULL);
}
