/* A chunk of input and all that it prints. Threads fill pages side by side; the run writes them
 * out in order. */
#pragma once

#include "base/threads/pipeline.h"
#include "cli/options/options.h"
#include "operations/check.h"
#include "operations/records.h"

/* Messages on standard error. Of each kind the first few are shown, and then a total. */
typedef enum {
  NOTE_ERROR,
  NOTE_WARNING,
  NOTE_DISAGREEMENT,
  NOTE_SOLVER,
  NOTE_NONE,
  NOTE_UNKNOWN,
  NOTE_MULTIPLE,
  NOTE_UNCONFIRMED,
  NOTE_CUT,
  NOTE_NOT_CORRECT,
  NOTE_RULES,
  NOTE_WRONG_SOLUTION,
  NOTE_READ_BACK,
  NOTE_NO_OWN_TEXT,
  NOTE_KINDS
} NoteKind;

enum { NOTES_SHOWN = 10 };

typedef struct {
  uint64_t puzzles, verdicts[VERDICTS], notes[NOTE_KINDS];
  uint64_t judgements[JUDGED_ERROR + 1]; /* of the answers to readable puzzles */
  Score score;
  uint64_t explained; /* puzzles that solve explained on the spot */
  uint64_t faults;    /* inputs that could not be read to their end */
  uint64_t settled;   /* puzzles that left the SAT solver nothing to decide */
  Effort sat, backtrack;
  Status status;
} Tally;

typedef struct Run Run;

typedef struct {
  const Options *options;
  void *context; /* the job's */
  Worker *worker;
  Run *run;
  Ticket *ticket;
  Chunk chunk, answers;
  Buffer out;
  Buffer header;         /* goes before the first result, once */
  Buffer appendix;       /* of --format html: goes after all results, on a new sheet */
  Buffer notes;          /* each is its kind in a byte, and a string */
  Buffer scratch, grids; /* for one result's text and cells */
  Tally tally;
  bool starts_with_block, ends_with_block; /* results of several lines get an empty line between */
  Status failure;
  bool typed; /* its puzzle was typed at a terminal, and not pasted */
  bool cut;   /* by an interrupt: nothing after this page may be printed */
} Page;

void page_free(Page *page);

/* Adds a note, which starts with the entry's place, and may go on over further lines. */
PRINTF_LIKE(4, 5)
void page_note(Page *page, NoteKind kind, const Entry *entry, const char *format, ...);

/* Notes the error of an entry of the page's chunk or its answers, and raises the status. */
void page_note_error(Page *page, const Chunk *chunk, const Entry *entry);

/* Ends the run after this page, if `status` is a failure, which has been reported. */
void page_fail(Page *page, Status status);

/* True, and the page is cut, for an interrupt or lack of memory. */
bool page_stopped(Page *page, Stop stop);

/* Call before each result that is not a record. */
void page_begin_result(Page *page, bool block);

/* An empty record at the end of the page. */
Record page_record(Page *page);

/* A figure of --format html, under the entry's title. */
void page_print_figure(Page *page, const Entry *entry, Puzzle puzzle, Grid solution,
                       const char *remark);

/* The same title over a small figure of the solution, in the appendix. */
void page_append_solution(Page *page, const Entry *entry, Puzzle puzzle, Grid solution);

/* The puzzle's own text, as --format input prints it. */
void page_print_input(Page *page, const Entry *entry);

/* The same with other text in its place, which ends in a NUL. */
void page_print_text(Page *page, const Entry *entry, const char *text, size_t size);
