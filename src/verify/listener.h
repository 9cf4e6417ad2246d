/* What the checker tells its caller: each claim as it goes, and the totals at the end. */
#pragma once

#include "claim.h"

/* How the caller learns of each claim. */
typedef struct {
  void *context;
  /* Returns false to stop the walk. */
  bool (*proved)(void *context, const Claim *claim);
  /* The line is 0 if there is none to blame. The path is the caller's text, unescaped. */
  void (*rejected)(void *context, const char *path, uint64_t line, const char *cause);

  /* The caller may demand more, such as that the claims be about the puzzles of a certain file.
   * These return a cause for rejection or NULL, so they can never make a claim pass. Either may be
   * NULL.
   *
   * object_to_shard sees each path's header. Its cause goes on from words such as "shard 2/3".
   *
   * object_to_claim sees each claim before its proof is checked. It is called once more at the
   * manifest's end, with `ended` set and a claim that holds only the index that would come next. */
  const char *(*object_to_shard)(void *context, uint64_t shard, uint64_t shards);
  const char *(*object_to_claim)(void *context, const Claim *claim, bool ended);
} Listener;

typedef struct {
  uint64_t proved, rejected;
  uint64_t none, unique, multiple, minimal; /* of those proved */
  char gap[150]; /* says which shards of a run are missing; empty if none is */
  bool has_manifest, out_of_memory;
} Findings;
