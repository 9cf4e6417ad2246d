/* A run is one command at work: its options, its inputs, and the sink that gets its results.
 *
 * The command line and the library take the same steps:
 *
 *   run_open -> run_set, for each option -> run_validate -> execute (run/stream.h) -> run_close
 *
 * Before run_validate, they also give the run its arguments or its text. */
#pragma once

#include "run/command.h"
#include "run/tally.h"

#include <pthread.h>

struct Run {
  const Command *command;
  RunSink *sink;
  OptionList options;
  Settings settings;
  void *own;     /* the command's struct */
  Buffer replay; /* the options that can change an answer, as words for a shell */

  /* The puzzles are in `text` if that is set, else in the arguments, and without any on standard
   * input. */
  char *const *arguments;
  size_t argument_count;
  const char *text;
  size_t text_size;

  /* run_validate sets these up. A command may change them before it calls run_entries. */
  Inputs inputs;
  Plan plan;

  pthread_mutex_t sink_lock;
  Progress progress;
  Tally total;
  bool finished;             /* run_entries came to the end of its input */
  bool write_failed;         /* the sink takes no more results */
  atomic_bool stopped;       /* it has set the sink's `cancel` itself, because of a failure */
  atomic_bool out_of_memory; /* execute says so at the end */
};

/* False if memory ran out. Close the run either way. */
bool run_open(Run *run, const Command *command, RunSink *sink);
void run_close(Run *run);

/* Gives one of the run's options its value, which is not copied. A flag's is "true" or "false".
 * Returns false after appending what was expected to `problem`. */
bool run_set(Run *run, const Option *option, const char *value, Buffer *problem);

/* Fails if the options and arguments cannot stand together. */
Status run_validate(Run *run);

/* The rest is for commands. */

/* The puzzles of an option of the kind VALUE_INPUT; none if it was not given. In the library,
 * messages call them `name`. */
Inputs inputs_of_option(const Run *run, const char *name, const char *const *value);

/* The file that an option adds to the run's inputs, or NULL. */
const char *file_of_option(const Run *run, const Option *option);

bool reads_standard_input(const Inputs *inputs);

unsigned run_threads(const Run *run);

/* Hands results to the sink. False, and the run is stopped, if it cannot take them. */
bool write_results(Run *run, const char *bytes, size_t size);

/* The same for a whole text, which may have run out of memory. */
Status write_whole_text(Run *run, const Buffer *text);

void run_tell(Run *run, const Message *message);

/* Messages about the run as a whole. Those about an entry are notes (run/page.h). */
PRINTF_LIKE(3, 4) void run_say(Run *run, Tone tone, const char *format, ...);

/* Says why something failed, and returns `status`. */
PRINTF_LIKE(3, 4) Status run_fail(Run *run, Status status, const char *format, ...);

/* The same for a cause that fail_with left in `problem`, which it frees. Silent for STATUS_OK. */
Status run_fail_with(Run *run, Status status, Buffer *problem);

/* Passes on whole lines that are safe to show, such as a cursor's warnings, and empties them. An
 * error among them is bad input. */
void run_relay(Run *run, Tone tone, Buffer *lines);

static inline Status run_out_of_memory(Run *run) {
  run->out_of_memory = true;
  return STATUS_FAILED;
}

/* Winds down all threads, after a failure. */
void run_stop(Run *run);

/* Has the user stopped it? */
static inline bool is_interrupted(const Run *run) {
  return is_cancelled(run->sink->cancel) && !run->stopped;
}

/* Progress is counted from progress_begin, shown from progress_show, and gone after progress_end.
 */
void progress_begin(Run *run, const char *noun);
void progress_show(Run *run);
void progress_end(Run *run);

static inline const char *plural(uint64_t count) { return count == 1 ? "" : "s"; }
