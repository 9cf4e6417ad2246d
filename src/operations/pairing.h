/* Gives each puzzle of a chunk its answer: from beside it, or from a second file. */
#pragma once

#include "read/inputs.h"

/* Set the cursor's options, and its arguments if there is a second file. Zero the rest. */
typedef struct {
  Cursor second;
  Buffer fault; /* gets a message if the second file cannot be read to its end */
} Pairing;

/* Where a puzzle and its answer do not pair up, the chunk ends in a fault, and this returns false.
 */
bool pair_answers(Pairing *pairing, Chunk *chunk, bool more);

/* The entry in `answers` for a puzzle's index, or NULL. */
const Entry *answer_for(const Chunk *answers, uint64_t index);
