/* Reading on trial: a state of the reader that it can go back to, until the trial ends. */
#pragma once

#include "read/layouts/common/state.h"

typedef struct {
  Mark cursor;
  uint64_t released, index, entries, errors;
} Trial;

Trial begin_trial(Reader *reader);
void end_trial(Reader *reader, const Trial *trial, bool keep);

/* NULL if there is none. */
const Entry *last_entry(const Chunk *chunk);

/* Is the entry that was read since that line a grid of rows, whole or damaged? */
bool spans_rows(const Reader *reader, uint64_t first_line);
