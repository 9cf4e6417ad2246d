/* Reading text from memory, for the reader's tests. */
#pragma once

#include "read/reader.h"
#include "support.h"

/* All the entries of an input, in one chunk. */
static inline Chunk read_input(Input input, ReadOptions options) {
  Chunk all = {0}, chunk = {0};
  uint64_t index = 0;
  Reader *reader = reader_open(input, &options, &index);
  for (bool more = true; more; chunk_clear(&chunk)) {
    more = reader_read(reader, &chunk, 2);
    assert_false(chunk.out_of_memory);
    for (size_t i = 0; i < chunk_size(&chunk); i++) {
      const Entry *entry = chunk_entry(&chunk, i);
      Entry copy = {.line = entry->line, .symbols = entry->symbols, .shape = entry->shape};
      copy.problem = chunk_keep(&all, chunk_text(&chunk, entry->problem), entry->problem.size);
      const Entry *added = chunk_add(&all, &copy);
      if (!entry->problem.size)
        memcpy(all.grids.data + added->grid, chunk.grids.data + entry->grid,
               grid_bytes(entry->shape));
    }
  }
  reader_close(reader);
  chunk_free(&chunk);
  return all;
}

static inline Chunk read_text(const char *text, size_t size, ReadOptions options) {
  return read_input((Input){"text", -1, text, size}, options);
}

static inline bool entry_is(const Chunk *chunk, size_t index, Grid puzzle) {
  const Entry *entry = chunk_entry(chunk, index);
  return !entry->problem.size && same_shape(entry->shape, puzzle.shape) && entry->shape.side &&
         puzzle.cells && grid_equal(chunk_grid(chunk, entry), puzzle);
}

/* Says what was read, for a test that is about to fail. */
static inline void show_entries(const char *text, const Chunk *chunk) {
  print_error("%.900s\n", text);
  for (size_t i = 0; i < chunk_size(chunk); i++) {
    const Entry *entry = chunk_entry(chunk, i);
    print_error("line %u: %s\n", (unsigned)entry->line,
                entry->problem.size ? chunk_text(chunk, entry->problem) : "a puzzle");
  }
}
