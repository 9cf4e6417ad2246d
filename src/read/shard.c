#include "read/shard.h"

void keep_shard(Chunk *chunk, Shard shard) {
  size_t kept = 0;
  const Entry *last = NULL; /* the last puzzle kept */
  for (size_t i = 0; i < chunk_size(chunk); i++) {
    Entry entry = *chunk_entry(chunk, i);
    if (entry.index && !is_in_shard(shard, entry.index))
      continue;
    Grid puzzle = chunk_grid(chunk, &entry);
    if (puzzle.cells && last && same_shape(last->shape, entry.shape)) {
      entry.grid = last->grid + (uint32_t)grid_bytes(entry.shape);
      grid_copy(chunk_grid(chunk, &entry), puzzle);
    }
    *chunk_entry(chunk, kept++) = entry;
    last = puzzle.cells ? chunk_entry(chunk, kept - 1) : last;
  }
  chunk->entries.size = kept * sizeof(Entry);
}
