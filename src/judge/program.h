/* Somebody's own program, started once for each puzzle. */
#pragma once

#include "base/budget.h"
#include "base/process/process.h"
#include "judge/exchange.h"

/* The most that a solver may print. */
enum { MOST_REPLY_BYTES = 1 << 20 };

typedef struct {
  Buffer words;
  WordPointers pointers;
  char **arguments;
  InputFormat format;
} Program;

/* What went in and came out in one run. Zeroed is ready, and it can be used again. */
typedef struct {
  Buffer input, output;
  Buffer errors; /* the end of its standard error, or why it could not be started */
  int status;    /* as from waitpid */
  double seconds;
} Transcript;

/* `command` has passed split_command. False if memory ran out. Close it either way. */
bool program_open(Program *program, const char *command, InputFormat format);
void program_close(Program *program);

/* STOP_CRASHED is a signal, or an exit status other than 0. STOP_NONSENSE is too much output. */
Stop program_run(const Program *program, Grid puzzle, const Budget *budget, size_t most_bytes,
                 Transcript *transcript);

void transcript_free(Transcript *transcript);

/* For STOP_NO_SOLVER. */
void print_start_failure(Buffer *text, const char *command, const char *cause);
