#include "cli/options/options.h"

#include "judge/exchange.h"

#define FIELD(name) FIELD_OF(Options, name)
#define PRINTING SEARCHING "check explain hint rate grade generate convert decode "

static const char *const format_names[] = {"auto",  "grid",  "line", "rows", "spaced", "csv",
                                           "jsonl", "input", "html", "iss",  NULL};

/* clang-format off */
const Setting option_table[] = {
  {"require-unique", NULL, VALUE_FLAG, FIELD(require_unique), SEARCHING,
   "Exit with status 1 unless every puzzle is unique", NULL, false},
  {"puzzle", "FILE", VALUE_FILE, FIELD(puzzle), "decode",
   "The puzzle that was encoded: the model has to keep its givens and rules", NULL, false},

  {"program", "COMMAND", VALUE_COMMAND, FIELD(program), "judge",
   "A solver that reads a puzzle and prints a grid, such as ./a.out or 'python3 solve.py'", NULL,
   false},
  {"encoder", "COMMAND", VALUE_COMMAND, FIELD(encoder), "judge",
   "Or an encoder that prints DIMACS, with the variables numbered as by encode", NULL, false},
  {"input-format", "NAME", VALUE_CHOICE, FIELD(input_format), "judge bench",
   "How a program gets its puzzle, with zeros for blanks. Default: spaced", input_format_names,
   true},
  {"require-fast", NULL, VALUE_FLAG, FIELD(require_fast), "judge",
   "A timeout is a failure even on the puzzles that stall a row-major search", NULL, false},
  {"count", "N", VALUE_POSITIVE, FIELD(count), "judge",
   "How many puzzles to make, if no file is given. Default 100", NULL, false},

  {"engines", "LIST", VALUE_TEXT, FIELD(engines), "bench",
   "With commas between: naive, backtrack, sat, ipasir and names of your own. A SAT solver takes "
   "words after colons: an encoding, an at-most-one form, simplify, probing or no-probing. "
   "Default: naive,backtrack,sat,sat:extended", NULL, true},
  {"solver", "NAME=COMMAND", VALUE_DEFINITION, FIELD(solvers), "bench",
   "Name a DIMACS solver, as for solve --sat-solver. May be repeated", NULL, true},
  {"library", "NAME=PATH:FUNCTION", VALUE_DEFINITION, FIELD(libraries), "bench",
   "Name a native 9x9 solver in a shared library. May be repeated", NULL, true},
  {"program", "NAME=COMMAND", VALUE_DEFINITION, FIELD(programs), "bench",
   "Name a solver that reads a puzzle and prints a grid, as for judge. May be repeated", NULL,
   true},
  {"repeat", "N", VALUE_POSITIVE, FIELD(repeat), "bench",
   "Repetitions, of which the median counts. Default 3", NULL, false},
  {"sample", "N", VALUE_OPTIONAL, FIELD(sample), "bench",
   "Time a seeded sample; 0 for all. Without --engines, a large input is sampled", NULL, true},
  {"symmetries", NULL, VALUE_FLAG, FIELD(symmetries), "bench",
   "Turn, shuffle and relabel each puzzle anew for each repetition", NULL, true},
  {"report", "PAGE.html", VALUE_FILE, FIELD(report), "bench",
   "Write the tables and plots as one page", NULL, false},
  {"output", "RUN.csv", VALUE_FILE, FIELD(output), "bench",
   "Write a row for each puzzle and engine", NULL, false},

  {"figures", "DIR", VALUE_FILE, FIELD(figures), "report",
   "Also write each plot as SVG, and each table as CSV and LaTeX, into this folder", NULL, false},
  {"scatter", "A,B", VALUE_TEXT, FIELD(scatter), "report",
   "The two engines of the scatter plot. Default: each of your own against satdoku's fastest, or "
   "else SAT against backtracking", NULL, false},

  {"format", "NAME", VALUE_CHOICE, FIELD(format), PRINTING,
   "How results look. The default, auto, draws grids at a terminal, and in a pipe follows the input's layout",
   format_names, false},
  {"output", "FILE", VALUE_FILE, FIELD(output), PRINTING,
   "Write results here instead of to standard output. An ending such as .csv chooses the format",
   NULL, false},
  {"output", "FILE", VALUE_FILE, FIELD(output), "encode verify report",
   "Write results here instead of to standard output", NULL, false},
  {"help", NULL, VALUE_FLAG, FIELD(help), NULL, "Show this help", NULL, false},
  {0},
};
/* clang-format on */

const Setting *next_option(const Command *command, const Setting *previous) {
  const Setting *end = &option_table[COUNT_OF(option_table) - 1];
  for (const Setting *row = previous ? previous + 1 : setting_table; row != end; row++) {
    if (!row->name)
      row = option_table;
    if (setting_applies(row, command->name))
      return row;
  }
  return NULL;
}
