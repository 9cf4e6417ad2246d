/* What a page has counted. The tallies of all pages add up to that of the run. */
#pragma once

#include "compare/result.h"
#include "run/sink.h"

/* A note is a message about one entry. Of each kind the first few are shown, and then a total. A
 * kind is a constant that any command may define, and is known by its address. */
typedef struct {
  Tone tone;
  const char *counted; /* for the total: "puzzles with no solution" gives "12 puzzles with ..." */
} NoteKind;

enum { MAX_NOTE_KINDS = 24, OWN_COUNTS = 12 };

typedef struct {
  const NoteKind *kinds[MAX_NOTE_KINDS]; /* in the order that they were met */
  uint64_t counts[MAX_NOTE_KINDS];
} NoteCounts;

/* Where a kind is counted. One that is new gets a place. */
uint64_t *count_of_notes(NoteCounts *notes, const NoteKind *kind);

typedef struct {
  uint64_t puzzles, verdicts[VERDICTS];
  uint64_t faults;          /* inputs that could not be read to their end */
  uint64_t settled;         /* puzzles that left the SAT solver nothing to decide */
  uint64_t own[OWN_COUNTS]; /* whatever else the command counts */
  NoteCounts notes;
  Effort sat, backtrack;
  Status status;
} Tally;

void add_tally(Tally *total, const Tally *part);

/* Was any input bad? The status may not show it, since that of a timeout is higher. */
bool has_errors(const Tally *tally);

static inline void add_effort(Effort *total, Effort part) {
  total->steps += part.steps + part.free_steps;
  total->seconds += part.seconds;
}
