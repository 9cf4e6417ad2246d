#include "cli/console.h"

#include "base/threads/capacity.h"
#include "cli/log.h"
#include "cli/signals.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

enum { NOTES_SHOWN = 10 };

static Console *console_of(RunSink *sink) { return (Console *)sink; }

static bool write_out(RunSink *sink, const char *results, size_t size) {
  Console *console = console_of(sink);
  bar_pause(&console->bar, console->results_on_screen);
  bool written = output_write(&console->results, results, size);
  bar_resume(&console->bar);
  if (console->results.error == EPIPE) { /* as in "satdoku ... | head", which ends quietly */
    console->results.error = 0;
    cancel_by_signal(SIGPIPE);
  }
  return written;
}

static void print_note(const Message *message, const char *label) {
  Buffer place = {0};
  print_place(&place, message->chunk, message->entry);
  fprintf(stderr, "%s%s%s\n", buffer_string(&place), label, message->text);
  buffer_free(&place);
}

static void tell(RunSink *sink, const Message *message) {
  Console *console = console_of(sink);
  const char *label = message->tone == TONE_WARNING ? "warning: " : "";
  if (message->tone == TONE_CHAT && !isatty(STDERR_FILENO))
    return;
  bar_pause(&console->bar, true);
  if (message->verbatim)
    fputs(message->text, stderr);
  else if (message->entry)
    print_note(message, message->tone == TONE_ERROR ? "error: " : label);
  else
    say("%s%s", label, message->text);
  bar_resume(&console->bar);
}

static void watch(RunSink *sink, Progress *progress) {
  if (progress)
    bar_start(&console_of(sink)->bar, progress);
  else
    bar_stop(&console_of(sink)->bar);
}

static void tell_of_waiting(const char *input_name) {
  say("%s: waiting for what follows the puzzle, which may be rules; a line \"---\" ends it",
      input_name);
}

static void prompt(RunSink *sink, Prompt what, ReadOptions *options) {
  typing_start(&console_of(sink)->typing[what], options,
               what == PROMPT_PUZZLE ? "a puzzle" : "the attempt");
}

static bool was_typed(RunSink *sink, unsigned side) {
  return typing_next_puzzle(&console_of(sink)->typing[PROMPT_PUZZLE], side);
}

void console_start(Console *console) {
  *console = (Console){.sink = {.cancel = &cancelled,
                                .usual_threads = available_cores(),
                                .notes_shown = NOTES_SHOWN,
                                .write = write_out,
                                .tell = tell,
                                .tell_of_waiting = tell_of_waiting,
                                .watch = watch},
                       .bar = IDLE_BAR};
  if (isatty(STDIN_FILENO) && isatty(STDERR_FILENO)) {
    console->sink.prompt = prompt;
    console->sink.was_typed = was_typed;
  }
}
