/* --shard I/N: every Nth puzzle, from the Ith on. */
#pragma once

#include "read/chunk.h"

typedef struct {
  uint64_t number, count; /* the I of N; zeroed for all */
} Shard;

static inline bool is_in_shard(Shard shard, uint64_t index) {
  return !shard.count || (index - 1) % shard.count == shard.number - 1;
}

/* Drops the other shards' entries, and moves this one's puzzles together, to form batches. */
void keep_shard(Chunk *chunk, Shard shard);
