#include "cli/help.h"
#include "manual/manual.h"

static void print_roff(Buffer *text, const char *words) {
  for (buffer_print(text, "\\&"); *words; words++)
    if (*words == '-')
      buffer_print(text, "\\-");
    else if (*words == '\'')
      buffer_print(text, "\\(aq");
    else
      buffer_put(text, *words);
}

static void print_option(Buffer *text, const Option *option) {
  buffer_print(text, ".TP\n\\fB\\-\\-");
  print_roff(text, option->name);
  buffer_printf(text, "\\fR \\fI%s\\fR\n", option->value_name ? option->value_name : "");
  print_roff(text, option->help);
  buffer_print(text, option->choices ? ". Choices: " : "");
  print_choices(text, option, ", ");
  buffer_print(text, ".\n");
}

static void print_commands_with(Buffer *text, unsigned group) {
  for (size_t i = 0, named = 0; commands[i]; i++)
    if (commands[i]->shared_options & group)
      buffer_printf(text, "%s%s", named++ ? ", " : ".br\nFor ", commands[i]->name);
  buffer_print(text, ".\n");
}

static void print_shared_options(Buffer *text) {
  for (const Option *option = shared_options; option->name; option++) {
    print_option(text, option);
    if (option->group != OPTIONS_ALWAYS)
      print_commands_with(text, option->group);
  }
}

static void name_shared_options(Buffer *text, const Command *command) {
  OptionList options;
  list_options(&options, command);
  const char *separator = ".PP\nShared options: \\-\\-";
  for (const Option *option = options.items; option < options.items + options.size; option++)
    if (option->group) {
      buffer_print(text, separator);
      print_roff(text, option->name);
      separator = ",\n\\-\\-";
    }
  buffer_print(text, ".\n");
}

static void print_command(Buffer *text, const Command *command) {
  OptionList options;
  list_options(&options, command);
  buffer_printf(text, ".SS satdoku %s [OPTION]... ", command->name);
  print_roff(text, command->arguments);
  buffer_put(text, '\n');
  print_roff(text, command->description);
  buffer_put(text, '\n');
  for (const Option *option = options.items; option < options.items + options.size; option++)
    if (!option->group)
      print_option(text, option);
  name_shared_options(text, command);
  buffer_print(text, ".PP\n.EX\n");
  print_roff(text, command->examples);
  buffer_print(text, ".EE\n");
}

void print_man_page(Buffer *text, const char *date) {
  buffer_printf(text, ".TH SATDOKU 1 %s \"satdoku " SATDOKU_VERSION "\"\n", date);
  buffer_print(text,
               ".nh\n.ad l\n"
               ".SH NAME\nsatdoku \\- solve Sudoku by SAT, and check by backtracking\n"
               ".SH SYNOPSIS\n\\fBsatdoku\\fR [\\fICOMMAND\\fR] [\\fIOPTION\\fR]... [\\fIFILE\\fR "
               "| \\fIPUZZLE\\fR]...\n"
               ".SH DESCRIPTION\nWithout a command, satdoku solves.\n"
               "Without a file, it reads standard input.\n"
               "Results go to standard output, and messages to standard error.\n"
               "\\fB\\-\\-version\\fR names the versions, and the vector instructions in use (the "
               "\"kernel\").\n.SH COMMANDS\n");
  for (size_t i = 0; commands[i]; i++)
    print_command(text, commands[i]);
  buffer_print(text, ".SH SHARED OPTIONS\n");
  print_shared_options(text);
  buffer_printf(text,
                ".SH EXIT STATUS\n%s"
                ".SH ENVIRONMENT\n.TP\n.B SATDOKU_KERNEL\nThe vector instructions of the 9x9 "
                "search, in place of the best that the processor has: "
                "avx512, avx2, sse2 or neon.\n"
                ".TP\n.B NO_COLOR\nIf set, a terminal gets no colour.\n"
                ".TP\n.B TMPDIR\nWhere temporary files go: those of an outside solver, and results "
                "that wait to replace an output file.\n",
                exit_statuses);
}
