/* Any job over a stream, on several threads, with results in input order.
 *
 *   fill (one thread at a time) -> work (all at once) -> drain (one at a time, in order)
 *
 * The stream travels in pages, which are the caller's own type. Their size adapts, so that slow
 * items are spread over the threads and fast ones share the cost of locking. What is between fill
 * and drain is bounded, so memory does not grow with the stream. */
#pragma once

#include "base/budget.h"
#include "base/threads/crew.h"

#include <stddef.h>

typedef struct Ticket Ticket;

typedef struct {
  size_t items, bytes;
  bool last; /* nothing follows this page, which may be empty */
} Load;

typedef struct {
  void *context;
  unsigned threads;  /* at most, counting the caller's */
  size_t most_items; /* in a page */
  const atomic_bool *cancel;

  /* Pages and each thread's worker start zeroed, are reused, and are cleaned up at the end. */
  size_t page_size, worker_size;
  void (*free_page)(void *page);                                /* optional */
  bool (*open_worker)(void *context, void *worker, Crew *crew); /* which lends its idle threads */
  void (*close_worker)(void *context, void *worker);            /* also after a failed open */

  Load (*fill)(void *context, void *page, size_t wanted);
  void (*work)(void *context, void *worker, void *page, Ticket *ticket);
  void (*drain)(void *context, void *page); /* optional */
} Pipeline;

/* Returns false if lack of memory kept it from finishing. It makes do with fewer threads. */
bool pipeline_run(const Pipeline *pipeline);

/* For work whose output is too large to hold: waits until all earlier pages are drained. The
 * worker may then drain its own as often as it likes. */
void pipeline_await_turn(Ticket *ticket);

/* Would pipeline_await_turn return at once? */
bool pipeline_has_turn(Ticket *ticket);
