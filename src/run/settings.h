/* All that an operation can be told, by the command line or the library. */
#pragma once

#include "base/status.h"
#include "read/reader.h"
#include "read/shard.h"
#include "run/engines.h"
#include "run/option.h"

typedef struct {
  Shape box;
  char symbols[MAX_SIDE + 1];
  unsigned rules; /* a bit for each of switch_names */
  const char *answer_column;

  int engine;
  uint64_t threads; /* 0 for the front end's default */
  double timeout;
  uint64_t sat_budget, backtrack_budget;
  bool require_confirmed;
  int scheme, at_most_one;
  bool simplify;
  const char *sat_solver;
  bool ipasir;

  bool any, smallest, stats, estimate;
  OptionalNumber limit;

  uint64_t count;
  OptionalNumber seed;
  double keep; /* negative if not given */
  OptionalNumber clues;
  int difficulty, grade, grade_scheme;
  bool symmetry;

  bool canonical, distinct;
  uint64_t shuffle;
  char blank; /* 0 if not given */

  bool all;
  /* Further inputs: files, or in the library their texts. */
  const char *answers, *from, *against, *puzzles;
  Shard shard;
  unsigned only; /* a bit for each of the command's words; 0 for all */
  const char *output_dir;
  int proof_format;
  bool compact, exact_count;
  const char *proof_solver; /* certify's --sat-solver, which has no part in verdicts */

  /* These have no row: the front end sets them. */
  const Kernel *kernel;
  const atomic_bool *cancel;
} Settings;

/* Ends with a row that has no name. A name has several rows where its help differs by command. */
extern const Setting setting_table[];

Settings default_settings(void);

/* Why the settings cannot stand together, or NULL. */
const char *settings_conflict(const Settings *settings);

/* What follows from the settings. */
ReadOptions read_options_of(const Settings *settings);
Encoding encoding_of(const Settings *settings);
Setup setup_of(const Settings *settings);
uint64_t limit_of(const Settings *settings, uint64_t usual);
Status symbols_of(const Settings *settings, Shape shape, Symbols *symbols, Buffer *problem);

/* Each command has its own row for `only`, whose choices are the words that it sorts results by:
 * verdicts, say, or grades. A word is passed as its place in that list. Any `only` leaves out a
 * result with NO_WORD. */
enum { NO_WORD = 31 };

static inline bool selects(const Settings *settings, unsigned word) {
  return !settings->only || settings->only >> word & 1;
}
