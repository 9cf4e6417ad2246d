/* Running another program without a shell, and leaving nothing of it behind. */
#pragma once

#include "base/array.h"
#include "base/budget.h"
#include "base/buffer.h"

/* Splits a command into words, each ending in a NUL, by the shell's quotes and backslash. Nothing
 * is expanded. False if there is no word, or a quote is open. */
bool split_command(const char *command, Buffer *words);

typedef ARRAY(char *) WordPointers;

/* Such words as a program's arguments, which are kept in `pointers`. NULL if memory ran out. */
char **list_words(const Buffer *words, WordPointers *pointers);

bool is_command(const char *command);

/* An errno for why a command could not be started, or 0. Runs nothing: it only looks for the
 * program, so a file that may be executed but holds no program passes. */
int command_error(const char *command);

enum { KEPT_ERROR_BYTES = 300 };

typedef struct {
  char *const *arguments;
  const char *folder; /* of its files, to be removed should we die meanwhile; may be NULL */
  size_t most_bytes;  /* of output; more is STOP_NONSENSE */
  Buffer input;       /* a file, so that the program need not read it; may be empty */
  Buffer *output;
  Buffer *errors; /* gets the end of its standard error, or why it could not be started */
  int *status;    /* gets how it ended, as from waitpid; may be NULL */
} Process;

/* Runs a program to its end, or the meter's. Then it and all that it started are killed, as they
 * are if we die first. Any exit status will do: SAT solvers use 10 and 20. */
Stop run_process(const Process *process, const Meter *meter);
