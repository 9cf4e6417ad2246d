#include "cli/options/parse.h"

#include "base/escape.h"
#include "base/threads/capacity.h"
#include "cli/options/format.h"
#include "cli/terminal/signals.h"
#include "read/inputs.h"

#include <stdlib.h>
#include <unistd.h>

enum { FORMAT_UNSET = -1 };

/* The row that a word such as --limit=5 names, or NULL. Abbreviations are not taken, since a new
 * option could make one ambiguous. */
static const Setting *find_row(const Setting *table, const char *word, const char *command) {
  size_t size = strcspn(word, "=");
  for (const Setting *row = table; row->name; row++)
    if (!strncmp(word, "--", 2) && size == strlen(row->name) + 2 &&
        !strncmp(word + 2, row->name, size - 2) && (!command || setting_applies(row, command)))
      return row;
  return NULL;
}

static Status refuse_option(const char *word, const char *command) {
  if (find_row(setting_table, word, NULL) || find_row(option_table, word, NULL))
    return complain(STATUS_BAD_INPUT, "%s has no option %.*s; see satdoku %s --help", command,
                    (int)strcspn(word, "="), word, command);
  return complain(STATUS_BAD_INPUT, "unknown option %s; see satdoku %s --help", word, command);
}

static Status assign(Options *options, const Setting *row, const char *value, void *fields) {
  Buffer problem = {0};
  if (row->changes_answer)
    buffer_printf(&options->replay, " --%s%s", row->name, value ? " " : "");
  if (row->changes_answer && value)
    print_shell_word(&options->replay, value);
  Status status = STATUS_OK;
  if (!setting_assign(row, value ? value : "true", fields, &problem))
    status = complain(STATUS_BAD_INPUT, "--%s", buffer_string(&problem));
  buffer_free(&problem);
  return status;
}

/* Moves `words` on if the option's value is a word of its own. */
static Status take_option(Options *options, char ***words) {
  const char *word = **words, *command = options->command->name, *equals = strchr(word, '=');
  const Setting *shared = find_row(setting_table, word, command);
  const Setting *row = shared ? shared : find_row(option_table, word, command);
  if (!row)
    return refuse_option(word, command);
  const char *value = equals ? equals + 1 : NULL;
  if (row->value_name && !value)
    value = *++*words;
  if (!row->value_name != !value)
    return complain(STATUS_BAD_INPUT, "--%s %s", row->name,
                    value ? "takes no value" : "needs a value");
  return assign(options, row, value, shared ? (void *)&options->settings : options);
}

static Status take_words(Options *options, char **words) {
  Status status = STATUS_OK;
  for (bool only_arguments = false; !status && *words; words++) {
    char *word = *words;
    if (!only_arguments && !strcmp(word, "--"))
      only_arguments = true;
    else if (only_arguments || word[0] != '-' || !word[1] || looks_like_cells(word))
      options->arguments[options->argument_count++] = word; /* dashes may be blanks */
    else if (!strcmp(word, "-h"))
      options->help = true;
    else
      status = take_option(options, &words);
  }
  return status;
}

/* The library has always let `any` win over `smallest`, so only the command line refuses that. */
static const char *find_conflict(const Options *options) {
  const Settings *settings = &options->settings;
  if (settings->any && (options->settings.all || settings->smallest || options->require_unique))
    return "--any stops at the first solution, so it excludes --all, --smallest and "
           "--require-unique";
  if (options->settings.all && options->format == FORMAT_INPUT)
    return "--format input prints puzzles, so it excludes --all";
  return settings_conflict(settings);
}

static void drop_ignored_format(Options *options) {
  const Command *command = options->command;
  if (options->format == FORMAT_AUTO || command->formats >> options->format & 1)
    return;
  const char *const *names = find_row(option_table, "--format", NULL)->choices;
  Buffer known = {0};
  for (unsigned format = 0; names[format]; format++)
    if (command->formats >> format & 1)
      buffer_printf(&known, ", %s", names[format]);
  say("warning: %s ignores --format %s; its formats are auto%s", command->name,
      names[options->format], buffer_string(&known));
  buffer_free(&known);
  options->format = FORMAT_AUTO;
}

static Status refuse_kernel(void) {
  Buffer names = {0};
  for (const Kernel *kernel = usable_kernels(); kernel->name; kernel++)
    buffer_printf(&names, " %s", kernel->name);
  complain(STATUS_BAD_INPUT, "SATDOKU_KERNEL names no kernel for this processor; it runs:%s",
           buffer_string(&names));
  buffer_free(&names);
  return STATUS_BAD_INPUT;
}

static void look_around(Options *options) {
  Settings *settings = &options->settings;
  const char *no_colour = getenv("NO_COLOR"), *kind = getenv("TERM");
  settings->kernel = chosen_kernel();
  settings->cancel = &cancelled;
  options->threads = threads_that_fit(settings->threads ? settings->threads : available_cores());
  options->terminal = (!options->output || !strcmp(options->output, "-")) && isatty(STDOUT_FILENO);
  options->colour =
      options->terminal && !(no_colour && *no_colour) && !(kind && !strcmp(kind, "dumb"));
  options->read = read_options_of(settings);
  options->read.keep_text = options->format == FORMAT_INPUT;
}

Status options_parse(Options *options, const Command *command, int argc, char **argv) {
  *options = (Options){.command = command,
                       .arguments = calloc((size_t)argc + 2, sizeof(char *)),
                       .settings = default_settings(),
                       .format = FORMAT_UNSET,
                       .repeat = 3};
  Status status = options->arguments ? take_words(options, argv + 1) : out_of_memory();
  if (status || options->help)
    return status;
  options->no_arguments = !options->argument_count;
  if (options->no_arguments)
    options->arguments[options->argument_count++] = "-";
  options->arguments[options->argument_count] = (char *)further_input(options);
  if (options->format == FORMAT_UNSET)
    options->format = (int)implied_format(options);
  look_around(options);
  drop_ignored_format(options);
  if (!options->settings.kernel)
    return refuse_kernel();
  const char *conflict = find_conflict(options);
  return conflict ? complain(STATUS_BAD_INPUT, "%s", conflict) : STATUS_OK;
}

void options_free(Options *options) {
  free(options->arguments);
  buffer_free(&options->replay);
}

Status symbols_for(const Options *options, Shape shape, Symbols *symbols) {
  Buffer problem = {0};
  return complain_of(symbols_of(&options->settings, shape, symbols, &problem), &problem);
}
