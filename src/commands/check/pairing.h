/* Gives each puzzle of a chunk its answer: from beside it, or from a second file. */
#pragma once

#include "read/inputs.h"
#include "run/chunks.h"

/* Set the cursor's options, and its arguments if there is a second file. Zero the rest. */
typedef struct {
  Cursor second;
  Buffer fault;              /* gets a message if the second file ends early */
  const char *answered_file; /* the last input in which some puzzle had an answer */
  bool ended_early;
  uint64_t last_line; /* of the latest answer, if that stands on one line; else 0 */
  bool has_gap;       /* a line before such an answer was passed over */
} Pairing;

/* A puzzle may be left without an answer. But if the first one of an input is, or if answers are
 * left over, the chunk ends in a fault, and this returns false. */
bool pair_answers(Pairing *pairing, Chunk *chunk, bool more);
