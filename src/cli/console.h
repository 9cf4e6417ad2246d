/* The command line's sink: results go to standard output or --output, and messages and progress to
 * standard error. */
#pragma once

#include "cli/progress.h"
#include "cli/typing.h"
#include "run/output.h"

typedef struct {
  RunSink sink;
  Output results; /* the caller opens and closes it */
  bool results_on_screen;
  ProgressBar bar;
  Typing typing[PROMPTS];
} Console;

void console_start(Console *console);
