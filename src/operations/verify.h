/* The checker, with the caller's demands on what a folder covers. */
#pragma once

#include "read/inputs.h"
#include "read/shard.h"
#include "verify/folder.h"

/* Set the listener, the demands that apply, and zero the rest. */
typedef struct {
  Listener listener; /* its `proved` and `rejected` are called */
  Cursor puzzles;    /* the claims must be about these, if it has any inputs */
  Shard demanded;    /* and be exactly this shard of them; zeroed for all */

  uint64_t puzzle_count; /* of all shards */
  Buffer faults;         /* a line for each input that could not be read to its end */
  Buffer text;
} Verification;

Findings verify_certificates(Verification *run, const char *folder);
void verification_free(Verification *run);
