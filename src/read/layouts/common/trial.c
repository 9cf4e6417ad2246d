#include "read/layouts/common/trial.h"

#include <assert.h>

Trial begin_trial(Reader *reader) {
  assert(!reader->lines.pinned); /* trials do not nest */
  reader->lines.pinned = true;
  return (Trial){reader->lines.cursor, reader->lines.released, *reader->index, reader->entries,
                 reader->errors};
}

const Entry *last_entry(const Chunk *chunk) {
  return chunk && chunk_size(chunk) ? chunk_entry(chunk, chunk_size(chunk) - 1) : NULL;
}

static void drop_after(Chunk *chunk, uint64_t index) {
  while (last_entry(chunk) && last_entry(chunk)->index > index)
    chunk_drop_last(chunk);
}

void end_trial(Reader *reader, const Trial *trial, bool keep) {
  reader->lines.pinned = false;
  if (keep)
    return;
  drop_after(reader->chunk, trial->index);
  drop_after(reader->chunk->answers, trial->index);
  reader->lines.cursor = trial->cursor;
  reader->lines.released = trial->released;
  *reader->index = trial->index;
  reader->entries = trial->entries;
  reader->errors = trial->errors;
  reader->context = (Context){0};
  reader->table.candidate.size = 0;
  reader->table.active = reader->literal.active = false;
  reader->in_sections = reader->skipping_section = false;
}

bool spans_rows(const Reader *reader, uint64_t first_line) {
  const Entry *entry = last_entry(reader->chunk);
  return entry && entry->layout != LAYOUT_LINE && !reader->literal.active &&
         reader->lines.cursor.number - first_line >= MIN_SIDE;
}
