/* The options that several commands share, and their values. */
#pragma once

#include "base/status.h"
#include "read/reader.h"
#include "run/engines.h"
#include "run/format.h"
#include "run/option.h"

#include <assert.h>

typedef struct {
  Shape box;
  char symbols[MAX_SIDE + 1];
  unsigned rules; /* a bit for each of switch_names */
  bool as_read;
  Shard shard;
  uint64_t threads; /* 0 for the sink's usual number */

  int engine;
  double timeout;
  uint64_t sat_budget, backtrack_budget;
  int scheme, at_most_one;
  bool simplify;
  const char *sat_solver;
  bool ipasir;
  const char *proof_solver; /* certify's --sat-solver, which has no part in verdicts */

  bool any, smallest, require_confirmed, require_unique;
  OptionalNumber limit, seed;

  int format;
  const char *output;
  unsigned only; /* a bit for each of the command's words; 0 for all */
  bool stats, help;

  /* These are no options, but follow from them and from the surroundings. */
  bool format_given;     /* by --format itself */
  bool terminal, colour; /* of the results */
  const Kernel *kernel;
  const atomic_bool *cancel;
} Settings;

/* A command takes the shared options by the group. Where it has more to say about one, it leaves
 * the group out, and has a row of its own for the same field. */
enum {
  OPTIONS_ALWAYS = 1 << 0,  /* --help */
  OPTIONS_READING = 1 << 1, /* how to read a puzzle, such as --box */
  OPTIONS_THREADS = 1 << 2,
  OPTIONS_SHARD = 1 << 3,
  OPTIONS_OUTPUT = 1 << 4,
  OPTIONS_ENGINES = 1 << 5, /* who solves, and what is demanded of the verdict */
  OPTIONS_BUDGETS = 1 << 6,
  OPTIONS_ENCODING = 1 << 7,
  OPTIONS_SIMPLIFY = 1 << 8,

  /* For a command that streams puzzles through the runner, and for solve and count. */
  OPTIONS_STREAM = OPTIONS_READING | OPTIONS_THREADS | OPTIONS_SHARD,
  OPTIONS_SEARCH =
      OPTIONS_STREAM | OPTIONS_ENGINES | OPTIONS_BUDGETS | OPTIONS_ENCODING | OPTIONS_SIMPLIFY,
};

/* Ends with a row that has no name. */
extern const Option shared_options[];

Settings default_settings(void);

/* Why the settings cannot stand together, or NULL. */
const char *settings_conflict(const Settings *settings);

/* What follows from the settings. */
ReadOptions read_options_of(const Settings *settings);
Encoding encoding_of(const Settings *settings);
Setup setup_of(const Settings *settings);
uint64_t limit_of(const Settings *settings, uint64_t usual);
Status symbols_of(const Settings *settings, Shape shape, Symbols *symbols, Buffer *problem);

/* --only names some of the words that a command sorts its results by, such as verdicts or grades.
 * A word is passed as its place among that option's choices. A result with NO_WORD is left out by
 * any --only. */
enum { NO_WORD = 31 };

static inline bool selects(const Settings *settings, unsigned word) {
  assert(word <= NO_WORD);
  return !settings->only || settings->only >> word & 1;
}

static inline bool prints_records(const Settings *settings) {
  return settings->format == FORMAT_CSV || settings->format == FORMAT_JSONL;
}
