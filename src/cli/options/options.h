/* A command line: the settings of its operation, and the options that only a program has. */
#pragma once

#include "cli/terminal/log.h"
#include "run/settings.h"

typedef enum {
  FORMAT_AUTO,
  FORMAT_GRID,
  FORMAT_LINE,
  FORMAT_ROWS,
  FORMAT_SPACED,
  FORMAT_CSV,
  FORMAT_JSONL,
  FORMAT_INPUT,
  FORMAT_HTML,
  FORMAT_ISS,
} Format;

enum {
  AS_GRID = 1 << FORMAT_GRID,
  AS_CELLS = 1 << FORMAT_LINE | 1 << FORMAT_ROWS | 1 << FORMAT_SPACED,
  AS_RECORDS = 1 << FORMAT_CSV | 1 << FORMAT_JSONL,
  AS_INPUT = 1 << FORMAT_INPUT,
  AS_HTML = 1 << FORMAT_HTML,
  AS_ISS = 1 << FORMAT_ISS,
};

typedef struct Options Options;

typedef struct {
  const char *name, *arguments, *summary, *description;
  const char *examples; /* one on a line */
  Status (*run)(const Options *options);
  unsigned formats;      /* a bit for each --format that it prints, besides auto */
  bool needs_a_solution; /* a puzzle without one gives status 1 */
} Command;

struct Options {
  const Command *command;
  char **arguments; /* followed by `further_input`, so that an output can be held against all */
  size_t argument_count;
  Settings settings;

  bool help, require_unique;
  const char *output, *puzzle;
  int format;

  const char *program, *encoder;
  int input_format;
  bool require_fast;
  uint64_t count; /* 0 if not given */

  const char *engines, *report, *scatter, *figures;
  Definitions solvers, libraries, programs;
  OptionalNumber sample;
  uint64_t repeat;
  bool symmetries;

  /* What follows from the above and the surroundings. */
  bool no_arguments; /* "-" stands in for them */
  unsigned threads;
  ReadOptions read;
  bool terminal, colour; /* of the output */
  Buffer replay;         /* the options that can change an answer, as shell words */
};

/* The command line's own rows, which describe Options as the settings' table describes Settings. */
extern const Setting option_table[];

/* Walks the rows of both tables that a command takes, from NULL to NULL. */
const Setting *next_option(const Command *command, const Setting *previous);

static inline bool prints_records(const Options *options) {
  return options->format == FORMAT_CSV || options->format == FORMAT_JSONL;
}

/* The file that an option adds to the inputs, or NULL. */
static inline const char *further_input(const Options *options) {
  return options->settings.answers ? options->settings.answers : options->settings.against;
}
