/* A worker is what one thread needs to work on entries: its engines, and scratch memory.
 *
 * The engines are fastest on a batch of puzzles, but it is simplest to ask about one entry at a
 * time. So a function such as solve_entry, when it is asked about the first entry of a batch, works
 * on the whole batch, and answers for the following entries from what it has kept.
 *
 * Such functions return STOP_MEMORY if they have no result, STOP_CANCELLED if an interrupt left it
 * unfinished, and else STOP_NONE. An entry that is an error gets a result that says so. */
#pragma once

#include "run/settings.h"

/* The kind of scratch memory that a command keeps from one entry to the next. */
typedef struct {
  size_t size;
  void (*free)(void *scratch); /* may be NULL */
} ScratchKind;

/* Set the first three, and zero the rest. The settings must stay as they are until it is closed. */
typedef struct {
  const Settings *settings;
  Crew *crew;         /* lends threads for one hard puzzle; may be NULL */
  Activity *activity; /* is told what the engines are doing; may be NULL */

  const Chunk *chunk;
  size_t end;                     /* of the entries that are this worker's */
  const Entry *batch, *batch_end; /* those that it has worked on together */
  size_t batch_size;              /* the puzzles among them */

  Comparer comparer;
  bool has_comparer;
  const ScratchKind *scratch_kind;
  void *scratch;
} Worker;

/* Frees all that it holds. It can then be used again. */
void worker_close(Worker *worker);

/* Call before asking about a chunk's entries up to `end`, and again before asking another question
 * about them. */
void worker_take(Worker *worker, const Chunk *chunk, size_t end);

/* Each of the next two returns NULL if memory ran out. */
Comparer *worker_comparer(Worker *worker);

/* Zeroed when it is first asked for. */
void *worker_scratch(Worker *worker, const ScratchKind *kind);

static inline bool is_in_batch(const Worker *worker, const Entry *entry) {
  return worker->batch && entry >= worker->batch && entry < worker->batch_end;
}

/* False if the entry's puzzle is in the current batch. Otherwise a new batch starts with it, and
 * the caller has to work on all of that. */
bool worker_starts_batch(Worker *worker, const Entry *entry);

/* Where the entry's puzzle is in the current batch. */
size_t batch_position(const Worker *worker, const Entry *entry);

static inline bool ends_the_run(Stop stop) { return stop == STOP_MEMORY || stop == STOP_CANCELLED; }

static inline Puzzle puzzle_of(const Worker *worker, const Entry *entry) {
  return chunk_puzzle(worker->chunk, entry);
}
