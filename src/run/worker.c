#include "run/worker.h"

#include <assert.h>
#include <stdlib.h>

static void drop_scratch(Worker *worker) {
  if (worker->scratch && worker->scratch_kind->free)
    worker->scratch_kind->free(worker->scratch);
  free(worker->scratch);
}

void worker_close(Worker *worker) {
  drop_scratch(worker);
  if (worker->has_comparer)
    comparer_close(&worker->comparer);
  *worker =
      (Worker){.settings = worker->settings, .crew = worker->crew, .activity = worker->activity};
}

void worker_take(Worker *worker, const Chunk *chunk, size_t end) {
  assert(end <= chunk_size(chunk));
  worker->chunk = chunk;
  worker->end = end;
  worker->batch = NULL;
}

Comparer *worker_comparer(Worker *worker) {
  if (worker->has_comparer)
    return &worker->comparer;
  Setup setup = setup_of(worker->settings);
  setup.crew = worker->crew;
  setup.activity = worker->activity;
  worker->has_comparer = comparer_open(&worker->comparer, &setup);
  if (worker->has_comparer)
    return &worker->comparer;
  comparer_close(&worker->comparer);
  return NULL;
}

void *worker_scratch(Worker *worker, const ScratchKind *kind) {
  if (!worker->scratch || worker->scratch_kind != kind) {
    drop_scratch(worker);
    worker->scratch = calloc(1, kind->size);
    worker->scratch_kind = kind;
  }
  return worker->scratch;
}

bool worker_starts_batch(Worker *worker, const Entry *entry) {
  if (is_in_batch(worker, entry))
    return false;
  size_t first = (size_t)(entry - chunk_entry(worker->chunk, 0));
  assert(first < worker->end);
  /* An outside solver keeps only its last complaint, and gains nothing from a batch. */
  bool alone = worker->settings->sat_solver;
  /* A person at a terminal should not wait for a whole batch of puzzles that may be slow. */
  alone |= worker->settings->terminal && needs_rounds(puzzle_of(worker, entry));
  size_t end = alone ? first + 1 : worker->end;
  end = chunk_batch_end(worker->chunk, first, end, &worker->batch_size);
  worker->batch = entry;
  worker->batch_end = chunk_entry(worker->chunk, end);
  return true;
}

size_t batch_position(const Worker *worker, const Entry *entry) {
  uint32_t offset = entry->grid - worker->batch->grid, bytes = (uint32_t)grid_bytes(entry->shape);
  assert(offset % bytes == 0 && offset / bytes < worker->batch_size); /* batches are contiguous */
  return offset / bytes;
}
