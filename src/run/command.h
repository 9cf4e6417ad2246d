/* A command is one table that says all there is to say about it. The runner, --help, the man page,
 * the shells' completion and the library's options all follow from it.
 *
 * For each entry of the input, the runner calls `work`. That finds a result, a struct of the
 * command's own, and hands it to page_show (run/show.h), which has it printed by `record` or by
 * `text`, as the format demands. commands/grade.c is a small example. */
#pragma once

#include "base/array.h"
#include "run/settings.h"
#include "write/record.h"

typedef struct Run Run;
typedef struct Page Page;

/* How the runner goes through a command's entries. Zeroed is the usual way. */
typedef struct {
  bool uses_engines;        /* so a thread that has no memory for them is left out */
  bool needs_a_solution;    /* a puzzle without one gives status 1 */
  bool brief;               /* an ordinary 9x9 puzzle takes milliseconds at most */
  bool keeps_doubts;        /* it says nothing that a missed rule could make false: run/doubts.h */
  bool reads_answers;       /* keep the solutions that stand beside puzzles */
  size_t most_entries;      /* in a page; 0 for the usual */
  const char *only_one;     /* if set, the complaint about a second puzzle */
  const char *only_classic; /* if set, the error that a puzzle with rules is */
  const char *(*refusal)(Puzzle puzzle); /* if set: why it cannot take this variant, or NULL */

  const Entry *blank; /* if set, no input is read: `work` fills in `blank_count` entries like it */
  uint64_t blank_count;

  /* Both are optional, and see the pages one at a time, in input order. `pair` completes a chunk's
   * answers before the work, and ends the input there by returning false. `collect` gets what the
   * work has left in a page's `aside`. */
  bool (*pair)(Page *page, bool more);
  void (*collect)(Run *run, Buffer *aside);
} Plan;

/* What a command's arguments are. Without any, the first two read standard input. */
typedef enum { TAKES_PUZZLES, TAKES_PATHS, TAKES_NOTHING } Takes;

typedef struct {
  const char *name, *arguments, *summary, *description;
  const char *examples; /* one on a line */

  const Option *options;   /* its own rows, up to one without a name; may be NULL */
  unsigned shared_options; /* the groups of run/settings.h that it takes */
  unsigned formats;        /* a bit for each --format that it prints, besides auto */

  /* Each run has a struct for the values of the command's own options, and for any other state. It
   * starts as a copy of `defaults`, or zeroed if that is NULL. */
  size_t own_size;
  const void *defaults;

  Takes takes;
  bool program_only;   /* the library does not offer it */
  bool ignores_cancel; /* it cannot wind down quickly, so Ctrl-C just ends the program */

  /* Optional: why the options and arguments cannot stand together, or NULL. */
  const char *(*validate)(const Run *run);

  /* Optional, in place of run_entries (run/stream.h). It may set things up, change the run's plan
   * and call run_entries itself, or do something else altogether, as report does. */
  Status (*run)(Run *run);
  Plan plan;

  /* Threads call these side by side. The entry may be an error, which has been reported. */
  void (*work)(Page *page, const Entry *entry);
  void (*record)(Record *record, Page *page, const Entry *entry, const void *result);
  void (*text)(Page *page, const Entry *entry, const void *result);
} Command;

enum { MAX_OPTIONS = 40 };

typedef struct {
  Option items[MAX_OPTIONS];
  size_t size;
} OptionList;

/* All that a command takes: first its own rows, and then the shared ones. */
void list_options(OptionList *list, const Command *command);

/* The row whose name is the first `size` bytes of `name`, or NULL. */
const Option *find_option(const OptionList *list, const char *name, size_t size);
