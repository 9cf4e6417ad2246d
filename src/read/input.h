/* What a caller hands the reader. Every layer may use it. */
#pragma once

#include "base/budget.h"
#include "puzzle/symbols.h"

/* Sees what is read from a terminal before the reader does, a line at a time. It may rewrite the
 * bytes, within `room`, and returns their new size: 0 drops the line. */
typedef struct LineFilter LineFilter;
struct LineFilter {
  size_t (*pass)(LineFilter *filter, char *line, size_t size, size_t room);
};

/* A file descriptor, which stays the caller's, or else bytes in memory. */
typedef struct {
  const char *name;
  int descriptor;
  const char *bytes;
  size_t size;
  LineFilter *filter; /* may be NULL */
} Input;

typedef struct {
  Shape box;           /* zeroed: the default for each side */
  const char *symbols; /* NULL: worked out for each puzzle */
  unsigned switches;   /* rules for every puzzle: read/rule_switches.h */
  bool as_read;        /* a rule that is unknown goes to the entry's `unread`, and is no error */
  bool keep_text;      /* give each entry the text that it was read from */

  bool holds_answers;      /* the input is a file of answers, and not of puzzles */
  bool scores_answers;     /* so it is a fault if several columns could be the answers */
  const char *answer_name; /* of the answers' column or key; NULL: one that sounds like it */
  Buffer *answer_notes;    /* if set, gets a line for each different choice of column or key */

  LineFilter *stdin_filter; /* may be NULL */
  /* Called at most once, when a whole puzzle has waited a second for what follows it. May be NULL.
   */
  void (*on_wait)(const char *input_name);
  const atomic_bool *cancel;
} ReadOptions;
