/* A benchmark run: a row for each puzzle and engine. Each row carries its run's settings, so rows
 * of several runs can stand together, and the CSV needs no preamble. */
#pragma once

#include "base/array.h"
#include "base/budget.h"
#include "base/buffer.h"

#include <math.h>

/* The version changes when a reader of the old one would go wrong, and the revision when columns
 * are added, which such a reader passes over. */
enum { RUN_FORMAT_VERSION = 1, RUN_FORMAT_REVISION = 2 };

enum { MAX_CONTESTANTS = 32 };

/* Where a string starts in the run's pool; 0 is the empty one. */
typedef uint32_t Text;

typedef enum { FAMILY_BACKTRACKING, FAMILY_SAT, FAMILY_NATIVE, FAMILY_PROGRAM } Family;
typedef enum { ENDING_SOLVED, ENDING_TIMEOUT, ENDING_WRONG, ENDING_FAILED } Ending;

/* An engine's place in the scatter plot. */
typedef enum { PLACED_BY_DEFAULT, PLACED_ON_X, PLACED_ON_Y, PLACED_NOWHERE } Placing;

extern const char *const family_names[], *const ending_names[];

/* A figure that does not apply is NAN, and an empty field in the CSV. */
typedef struct {
  double version, index, line, side, givens;
  Text file, puzzle, engine, verdict;
  int family, ending;
  double seconds, batch_seconds, encode_seconds, load_seconds, search_seconds;
  double settled, guesses, decisions, propagations, clauses;
  double timeout, puzzles, planned;
  Text task, seed, options, satdoku, picosat, cpu, kernel;
  double revision, repeats, fastest_seconds, slowest_seconds, startup_seconds;

  /* The rest is not in the CSV. */
  Stop stop;
  bool unconfirmed; /* none of satdoku's engines reached a verdict to compare with */
  bool starts_file; /* the first row that was read from its file */

  /* Set by sort_into_groups. */
  unsigned entrant;           /* the engine's number */
  double absent;              /* a bit for each engine that did not take this puzzle */
  double puzzle_set, reached; /* the set's number, and how many of its puzzles have rows */
  double input;               /* the input file's number, counted through all sets */
  double threads;
  Text symmetries;
  Text rules; /* "classic" or "variant" */
  bool declined;
  Text definition; /* the engine's command or library, if it has one */

  Placing placing; /* set by wish_for_pair */
} Row;

/* Zeroed is empty. */
typedef struct {
  ARRAY(Row) rows;
  Buffer strings;
} BenchRun;

static inline size_t row_count(const BenchRun *run) { return run->rows.size; }

/* The index may be one past the last, for the end of a loop. */
static inline Row *row_at(const BenchRun *run, size_t index) {
  assert(index <= run->rows.size);
  return run->rows.items + index;
}

static inline const char *text_of(const BenchRun *run, Text text) {
  assert(!text || text < run->strings.size);
  return text ? run->strings.data + text : "";
}

static inline bool same_text(const BenchRun *run, Text a, Text b) {
  return a == b || !strcmp(text_of(run, a), text_of(run, b));
}

/* Adds a string to the pool, unless it equals `likely`, such as the same field of the row before.
 */
Text bench_run_text(BenchRun *run, const char *string, Text likely);

static inline bool bench_run_failed(const BenchRun *run) {
  return run->rows.failed || run->strings.failed;
}

int compare_puzzles(const BenchRun *run, const Row *a, const Row *b);

/* In a sorted group, a puzzle's rows stand together. Returns where those that start at `first` end.
 */
size_t puzzle_end(const BenchRun *run, size_t first);

void bench_run_free(BenchRun *run);

static inline int compare_numbers(double a, double b) { return (a > b) - (a < b); }

/* A figure that does not apply comes last. */
static inline int compare_figures(double a, double b) {
  return isnan(a) || isnan(b) ? !isnan(b) - !isnan(a) : compare_numbers(a, b);
}

/* For tables that name the fields of a struct by their offsets. */
static inline double number_at(const void *record, size_t offset) {
  return *(const double *)(const void *)((const char *)record + offset);
}

void sort_numbers(double *numbers, size_t count);
