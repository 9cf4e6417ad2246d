/* One event of a trace, and the ways to write it down. */
#pragma once

#include "puzzle/watcher.h"
#include "write/record.h"

typedef struct {
  uint64_t step; /* from 1 */
  size_t depth;  /* the guesses that are open after it */
  EventKind kind;
  const char *text;
  const CellFact *facts;
  size_t fact_count;
  const char *search; /* such as "the general search" */
  Puzzle puzzle;
  Symbols symbols;
} Event;

extern const char *const event_names[];

/* Appends a sentence of puzzle/watcher.h, with the event's facts filled in. */
void print_sentence(Buffer *text, const Event *event, const char *sentence);

typedef enum { FIELD_DIGITS, FIELD_REMOVES, FIELD_CLAUSE } FactField;

/* Appends the facts that belong in a field, as words such as r4c7=2. */
void print_field(Buffer *words, const Event *event, FactField field);
