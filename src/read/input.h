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
  bool keep_text;
  bool holds_answers;       /* a verdict in place of a grid, as solve prints it, is an entry too */
  const char *answer_name;  /* of the answers' column or key; NULL: one that sounds like it */
  Buffer *answer_notes;     /* if set, gets a line for each different choice of column or key */
  LineFilter *stdin_filter; /* may be NULL */
  const atomic_bool *cancel;
} ReadOptions;
