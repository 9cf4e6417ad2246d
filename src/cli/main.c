#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/help.h"
#include "cli/log.h"
#include "cli/signals.h"
#include "cli/spelling.h"
#include "run/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

static bool names_nothing(const char *word, const ReadOptions *options) {
  return input_error(word, options) == ENOENT;
}

static Status show(Buffer *text) {
  Status status = text->failed ? out_of_memory() : STATUS_OK;
  if (!status && (fputs(buffer_string(text), stdout) < 0 || fflush(stdout)) && errno != EPIPE)
    status = complain(STATUS_FAILED, "cannot write standard output: %s", strerror(errno));
  buffer_free(text);
  return status;
}

static Status show_help(const Command *command) {
  Buffer text = {0};
  if (command)
    print_command_help(&text, command);
  else
    print_overview(&text);
  return show(&text);
}

static Status refuse_word(const char *word) {
  if (find_command(word))
    return complain(STATUS_BAD_INPUT, "the command %s must come before its options", word);
  return complain(STATUS_BAD_INPUT,
                  "%s: no such file, command or puzzle; the nearest command is '%s'", word,
                  nearest_command(word));
}

/* Can this word be refused before the options are known? A longer one may be a puzzle in the
 * symbols that they name. */
static bool is_stray(const char *word) {
  enum { FEWEST_CELLS = 16 };
  return word[0] != '-' && strlen(word) < FEWEST_CELLS && names_nothing(word, &(ReadOptions){0});
}

static bool asks_for_help(const char *word) {
  return !strcmp(word, "help") || !strcmp(word, "--help") || !strcmp(word, "-h");
}

static Status help_with(const char *topic) {
  if (!topic || topic[0] == '-' || asks_for_help(topic))
    return show_help(NULL);
  const Command *command = find_command(topic);
  return !command && names_nothing(topic, &(ReadOptions){0}) ? refuse_word(topic)
                                                             : show_help(command);
}

/* The output is opened first, but a run that fails leaves it as it was. */
static Status carry_out(Run *run, Console *console) {
  Status status = output_open(&console->results, run, run->settings.output);
  if (status)
    return status;
  console->results_on_screen = run->settings.terminal;
  if (!run->command->ignores_cancel)
    catch_interrupts();
  return output_close(&console->results, execute(run));
}

static Status start(Run *run, Console *console, bool is_named) {
  ReadOptions options = read_options_of(&run->settings);
  Status status = look_around(run);
  if (!status)
    status = run_validate(run);
  if (!status && !is_named && run->argument_count && names_nothing(run->arguments[0], &options))
    status = refuse_word(run->arguments[0]);
  return status ? status : carry_out(run, console);
}

/* Without a named command, it is solve. */
static Status run_command(const Command *named, char **words) {
  Console console;
  Run run;
  console_start(&console);
  bool opened = run_open(&run, named ? named : commands[0], &console.sink);
  Status status = opened ? take_words(&run, words) : out_of_memory();
  if (!status)
    status = run.settings.help ? show_help(run.command) : start(&run, &console, named);
  run_close(&run);
  return status;
}

static Status dispatch(int argc, char **argv) {
  if (argc < 2)
    return isatty(STDIN_FILENO) ? show_help(NULL) : run_command(NULL, argv + argc);
  if (asks_for_help(argv[1]))
    return help_with(argv[2]);
  if (!strcmp(argv[1], "--version")) {
    Buffer text = {0};
    print_version(&text);
    return show(&text);
  }
  const Command *named = find_command(argv[1]);
  if (named)
    return run_command(named, argv + 2);
  return is_stray(argv[1]) ? refuse_word(argv[1]) : run_command(NULL, argv + 1);
}

/* A file that is opened gets the lowest free descriptor. If that were a closed standard stream's,
 * messages would land in the file. So each closed stream gets a stand-in. */
static bool fill_closed_streams(void) {
  static const struct {
    const char *path;
    int mode;
  } stand_ins[] = {
      [STDIN_FILENO] = {"/dev/null", O_WRONLY},  /* reading still fails */
      [STDOUT_FILENO] = {"/", O_RDONLY},         /* writing still fails, also to /dev/stdout */
      [STDERR_FILENO] = {"/dev/null", O_WRONLY}, /* messages vanish */
  };
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
    if (fcntl(stream, F_GETFD) < 0 && open(stand_ins[stream].path, stand_ins[stream].mode) < 0)
      return false;
  return true;
}

int main(int argc, char **argv) {
#ifdef M_ARENA_MAX
  mallopt(M_ARENA_MAX, 1); /* each further arena reserves 64 MB of address space */
#endif
  if (!fill_closed_streams())
    return (int)complain(STATUS_FAILED, "a standard stream is closed, and cannot be replaced");
  catch_write_signals();
  Status status = dispatch(argc, argv);
  end_by_caught_signal();
  return (int)status;
}
