#include "cli/arguments.h"

#include "cli/log.h"
#include "commands/list.h"

#include <unistd.h>

/* The row that a word such as --limit=5 names, or NULL. Abbreviations are not taken, since a new
 * option could make one ambiguous. */
static const Option *option_named(const OptionList *options, const char *word) {
  if (strncmp(word, "--", 2) != 0)
    return NULL;
  return find_option(options, word + 2, strcspn(word + 2, "="));
}

static Status refuse_option(const char *word, const char *command) {
  for (size_t i = 0; commands[i]; i++) {
    OptionList options;
    list_options(&options, commands[i]);
    if (option_named(&options, word))
      return complain(STATUS_BAD_INPUT, "%s has no option %.*s; see satdoku %s --help", command,
                      (int)strcspn(word, "="), word, command);
  }
  return complain(STATUS_BAD_INPUT, "unknown option %s; see satdoku %s --help", word, command);
}

/* Moves `words` on if the option's value is a word of its own. */
static Status take_option(Run *run, char ***words) {
  const char *word = **words, *equals = strchr(word, '=');
  const Option *option = option_named(&run->options, word);
  if (!option)
    return refuse_option(word, run->command->name);
  const char *value = equals ? equals + 1 : NULL;
  if (option->value_name && !value)
    value = *++*words;
  if (!option->value_name != !value)
    return complain(STATUS_BAD_INPUT, "--%s %s", option->name,
                    value ? "takes no value" : "needs a value");
  Buffer problem = {0};
  Status status = STATUS_OK;
  if (!run_set(run, option, value ? value : "true", &problem))
    status = complain(STATUS_BAD_INPUT, "--%s", buffer_string(&problem));
  buffer_free(&problem);
  return status;
}

/* A puzzle may start with dashes too, if those are its blanks. */
static bool is_option(const char *word) {
  return word[0] == '-' && word[1] && !looks_like_cells(word);
}

Status take_words(Run *run, char **words) {
  char **arguments = words;
  Status status = STATUS_OK;
  run->arguments = arguments;
  for (bool only_arguments = false; !status && *words; words++) {
    if (!only_arguments && !strcmp(*words, "--"))
      only_arguments = true;
    else if (only_arguments || !is_option(*words))
      arguments[run->argument_count++] = *words;
    else if (!strcmp(*words, "-h"))
      run->settings.help = true;
    else
      status = take_option(run, &words);
  }
  return status;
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

Status look_around(Run *run) {
  Settings *settings = &run->settings;
  const char *no_colour = getenv("NO_COLOR"), *kind = getenv("TERM");
  bool to_standard_output = !settings->output || !strcmp(settings->output, "-");
  settings->terminal = to_standard_output && isatty(STDOUT_FILENO);
  settings->colour =
      settings->terminal && !(no_colour && *no_colour) && !(kind && !strcmp(kind, "dumb"));
  settings->kernel = chosen_kernel();
  return settings->kernel ? STATUS_OK : refuse_kernel();
}
