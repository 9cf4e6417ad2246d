/* One call of satdoku_run: a command's entries go through the pipeline, and come out as records. */
#pragma once

#include "api/handle.h"
#include "base/status.h"
#include "base/threads/pipeline.h"
#include "operations/pairing.h"
#include "write/record.h"

/* What goes wrong in a run, or in one of its pages: the gravest failure, and of those the first. */
typedef struct {
  satdoku_status status;
  Buffer cause;
} Failure;

PRINTF_LIKE(3, 4)
void raise_failure(Failure *failure, satdoku_status status, const char *format, ...);

/* The same for an entry that is bad input. */
void refuse_entry(Failure *failure, const Chunk *chunk, const Entry *entry, const char *cause);

/* The same for an operation's status, with the cause in `problem`, which is then freed. */
void note_status(Failure *failure, Status status, Buffer *problem);

typedef struct Run Run;

typedef struct {
  const Run *run;
  Worker *worker;
  Ticket *ticket;
  Chunk chunk, answers;
  Buffer jsonl, warnings, scratch;
  Buffer claims; /* certify's lines of the manifest */
  Record record; /* see new_record */
  Failure failure;
  bool cut; /* nothing after this page counts */
} Page;

static inline Record *new_record(Page *page) {
  page->record = (Record){.text = &page->jsonl, .json = true};
  return &page->record;
}

PRINTF_LIKE(3, 4) void warn_of(Page *page, const Entry *entry, const char *format, ...);

/* Writes an entry's records, even if it is an error. Returns as operations do. */
typedef Stop AnswerEntry(Page *page, const Entry *entry);

/* Set the first three, and zero the rest. The second group is for the command to set. */
struct Run {
  Settings *settings;
  Records *records;
  Inputs inputs;

  const char *only_classic; /* if set, the error that a puzzle with rules is */
  const Entry *blank;       /* if set, `count` entries like it take the input's place */
  Pairing *pairing;         /* if set, gives each puzzle its answer */
  bool keeps_answers;       /* reads those beside the puzzles, where there are any */
  void *context;            /* the command's own */

  AnswerEntry *answer;
  Failure failure;
  Buffer claims; /* the pages', in order */
  uint64_t puzzles;
  bool faulty; /* the input could not be read to its end */
  atomic_bool cut;
};

void run_entries(Run *run, AnswerEntry *answer);

static inline bool wants(const Page *page, unsigned word) {
  return selects(page->run->settings, word);
}

/* For an entry with many records. */
static inline bool goes_on(const Page *page) {
  return !page->jsonl.failed && !is_cancelled(page->run->settings->cancel);
}

/* The options that are further inputs. */
static inline Inputs inputs_of_option(const char *name, const char *text, ReadOptions options) {
  return inputs_of_text(name, text, text ? strlen(text) : 0, options);
}
