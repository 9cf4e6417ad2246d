/* A page is a chunk of input, and all that it prints. Threads fill pages side by side, and the
 * runner hands them to the sink in input order. */
#pragma once

#include "base/threads/pipeline.h"
#include "run/run.h"
#include "run/worker.h"

typedef struct {
  const NoteKind *kind;
  const Chunk *chunk;
  Entry entry;
  size_t text; /* where it starts in the page's `note_text` */
} Note;

typedef struct Stream Stream;

struct Page {
  Run *run;
  const Settings *settings; /* the run's */
  Worker *worker;
  Stream *stream; /* with the ticket, the runner's way to its place in the order */
  Ticket *ticket;
  Chunk chunk, answers;
  bool typed; /* its puzzle was typed at a terminal, and not pasted */

  Buffer out;
  Buffer header;   /* goes before the first result, once */
  Buffer appendix; /* of --format html: goes after all results, on a new sheet */
  Buffer aside;    /* goes back to the command: see `collect` in run/command.h */
  bool starts_with_block, ends_with_block; /* results of several lines get an empty line between */
  bool continues_block;                    /* it starts with the rest of one that was flushed */

  ARRAY(Note) notes;
  Buffer note_text;
  Tally tally;

  bool cut;       /* the work broke off here, so nothing after this page may be printed */
  Status failure; /* why, unless that was an interrupt or a lack of memory */
  Buffer cause;   /* of the failure, unless it has been said */

  Buffer scratch; /* for one result's text */
};

/* Forgets what it has printed and counted. Its entries stay. */
void page_wipe(Page *page);
void page_free(Page *page);

/* Has any part of it run out of memory? */
bool page_lacks_memory(const Page *page);

/* The note of an entry that is bad input. It makes the status 2. */
extern const NoteKind note_error;

/* Adds a note, which may go on over further lines. Its text has to be safe for a terminal. */
PRINTF_LIKE(4, 5)
void page_note(Page *page, const NoteKind *kind, const Entry *entry, const char *format, ...);

/* Would another note of this kind be shown, and not just counted? */
bool page_shows_note(Page *page, const NoteKind *kind);

/* A note about an entry of the page's answers. */
void page_note_answer(Page *page, const NoteKind *kind, const Entry *answer, const char *text);

/* Ends the run after this page, unless the status is STATUS_OK. The cause is in the page's `cause`,
 * as in page_fail(page, fail_with(&page->cause, ...)), or has been said. */
void page_fail(Page *page, Status status);

/* Cuts the page if `stop` is an interrupt or a lack of memory. Returns whether it is cut. */
static inline bool page_stopped(Page *page, Stop stop) {
  page->chunk.out_of_memory |= stop == STOP_MEMORY;
  if (ends_the_run(stop))
    page->cut = true;
  return page->cut;
}

/* Call before printing a result as text. A `block` has several lines. */
void page_begin_result(Page *page, bool block);

/* Call in its place before adding lines to a block that page_flush has just printed. */
void page_continue_result(Page *page);
