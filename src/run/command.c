#include "run/command.h"

static void add_option(OptionList *list, Option option) {
  assert(list->size < MAX_OPTIONS);
  assert(!find_option(list, option.name, strlen(option.name)));
  list->items[list->size++] = option;
}

static Option format_option(const Command *command) {
  return (Option){"format",
                  "NAME",
                  VALUE_CHOICE,
                  SETTING(format),
                  .help = "How results look. The default, auto, suits a terminal or a pipe, or "
                          "follows the ending of --output",
                  .choices = format_names,
                  .lacking = ~(command->formats | 1U << FORMAT_AUTO),
                  .program_only = true};
}

void list_options(OptionList *list, const Command *command) {
  list->size = 0;
  for (const Option *row = command->options; row && row->name; row++)
    add_option(list, *row);
  if (command->formats)
    add_option(list, format_option(command));
  for (const Option *row = shared_options; row->name; row++)
    if (row->group & (command->shared_options | OPTIONS_ALWAYS))
      add_option(list, *row);
}

const Option *find_option(const OptionList *list, const char *name, size_t size) {
  for (const Option *option = list->items; option < list->items + list->size; option++)
    if (!strncmp(option->name, name, size) && !option->name[size])
      return option;
  return NULL;
}
