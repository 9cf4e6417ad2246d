/* Gives each puzzle of a chunk its answer: from beside it, or from a second file. */
#pragma once

#include "read/inputs.h"
#include "run/chunks.h"

/* Set the cursor's options, and its arguments if there is a second file. Zero the rest. */
typedef struct {
  Cursor second;
  Buffer fault;              /* gets a message if the second file cannot be read, or ends early */
  const char *answered_file; /* the last input in which some puzzle had an answer */
  bool ended_early;
} Pairing;

/* A puzzle may be left without an answer. But if the first one of an input is, or if answers are
 * left over, the chunk ends in a fault, and this returns false. */
bool pair_answers(Pairing *pairing, Chunk *chunk, bool more);
