/* The puzzles of a benchmark, all in memory: a seeded sample of the input, then one shard of that.
 */
#pragma once

#include "base/array.h"
#include "read/inputs.h"
#include "read/shard.h"

/* Zeroed is empty. The puzzles are in input order. */
typedef struct {
  Chunk chunk;
  ARRAY(const char *) files; /* the name of each puzzle's input */
  uint64_t seen, chosen;     /* the puzzles in the input, and in the sample; both of all shards */
  uint64_t fingerprint; /* of the sample, so that a report can tell which shards belong together */
  uint64_t errors;      /* entries that were no puzzle */
  Buffer messages;      /* about the first few of them, and the reader's warnings */
} Selection;

enum { ERRORS_NAMED = 10 };

typedef struct {
  uint64_t size;  /* 0 for all, unless `automatic` */
  bool automatic; /* a large input is sampled */
  uint64_t seed;
  Shard shard;
} Sampling;

/* Leaves out bad puzzles. False if memory ran out. */
bool select_puzzles(Selection *selection, Inputs inputs, Sampling sampling);
void selection_free(Selection *selection);

static inline const char *file_of(const Selection *selection, size_t index) {
  assert(index < selection->files.size);
  return selection->files.items[index];
}
