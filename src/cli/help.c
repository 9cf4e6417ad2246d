#include "cli/help.h"

#include "base/wrap.h"
#include "sat/ipasir.h"
#include "sat/pico.h"

enum { HELP_COLUMN = 26 };

const char exit_statuses[] =
    "0 done, 1 no solution or rejected, 2 bad usage or input, 3 gave up,\n"
    "4 the engines disagree, 5 a failed write or no memory. The highest applies.\n";

static void print_option(Buffer *text, const Option *option) {
  Buffer help = {0};
  buffer_printf(&help, "%s%s", option->help, option->choices ? ". Choices: " : "");
  print_choices(&help, option, ", ");
  size_t start = text->size;
  buffer_printf(text, "  --%s %s", option->name, option->value_name ? option->value_name : "");
  size_t used = text->size - start;
  buffer_repeat(text, "\n", used >= HELP_COLUMN);
  buffer_repeat(text, " ", used < HELP_COLUMN ? HELP_COLUMN - used : HELP_COLUMN);
  print_wrapped(text, buffer_string(&help), HELP_COLUMN);
  buffer_free(&help);
}

static void print_examples(Buffer *text, const char *lines) {
  buffer_print(text, "\nExamples:\n");
  for (size_t size; (size = strcspn(lines, "\n")); lines += size + 1)
    buffer_printf(text, "  %.*s\n", (int)size, lines);
}

void print_command_help(Buffer *text, const Command *command) {
  buffer_printf(text, "Usage: satdoku %s [OPTION]... %s\n\n", command->name, command->arguments);
  print_wrapped(text, command->description, 0);
  OptionList options;
  list_options(&options, command);
  buffer_print(text, "\nOptions:\n");
  for (const Option *option = options.items; option < options.items + options.size; option++)
    print_option(text, option);
  print_examples(text, command->examples);
}

void print_overview(Buffer *text) {
  buffer_print(text,
               "satdoku solves Sudoku with PicoSAT, and checks each answer by backtracking.\n\n"
               "Usage: satdoku COMMAND [OPTION]... [FILE | PUZZLE]...\n"
               "       satdoku FILE, or a pipe into satdoku, means solve\n\nCommands:\n");
  for (size_t i = 0; commands[i]; i++) {
    const char *heading = heading_before(commands[i]);
    if (heading)
      buffer_printf(text, " %s\n", heading);
    buffer_printf(text, "  %-10s%s\n", commands[i]->name, commands[i]->summary);
  }
  print_examples(text, "satdoku solve                     then type or paste a grid\n"
                       "satdoku generate | satdoku hint   a new puzzle, and its first step\n"
                       "satdoku count --help              the options and examples of a command\n"
                       "satdoku --version\n");
  buffer_printf(text, "\nExit status:\n%s", exit_statuses);
}

void print_version(Buffer *text) {
  const Kernel *kernel = chosen_kernel();
  buffer_printf(text, "satdoku %s\nPicoSAT %s\nkernel %s\n", SATDOKU_VERSION, pico_version(),
                kernel ? kernel->name : "none (SATDOKU_KERNEL names none that runs here)");
  if (linked_solver_name())
    buffer_printf(text, "IPASIR %s\n", linked_solver_name());
}
