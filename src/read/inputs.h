/* The puzzles that a list of arguments names, as one stream of chunks. */
#pragma once

#include "read/reader.h"

/* May turn puzzles of a chunk into errors. */
typedef struct {
  void (*pass)(Chunk *chunk, const void *context);
  const void *context;
} Screen;

/* Set the first group, and zero the rest. */
typedef struct {
  char *const *arguments; /* files, "-" or puzzles */
  size_t count;
  ReadOptions options;
  Screen screen; /* optional: a Cursor passes each chunk through it */

  Input text; /* see with_text */
  size_t next;
  Reader *reader;
  int descriptor;
  uint64_t index;
  double bytes_done, bytes_in_all; /* the latter is negative if a size is unknown */
} Inputs;

/* Gives them one input that is in memory, and is never taken for a file's name. None for NULL. */
static inline Inputs with_text(Inputs inputs, const char *name, const char *text, size_t size) {
  inputs.count = text != NULL;
  inputs.text = (Input){.name = name, .descriptor = -1, .bytes = text, .size = size};
  return inputs;
}

/* Replaces the chunk's contents with about `wanted` entries of one input. False after the last. */
bool inputs_read(Inputs *inputs, Chunk *chunk, size_t wanted);

/* How many puzzles there seem to be in all, or 0 if there is no telling. */
uint64_t inputs_estimate(const Inputs *inputs);

void inputs_close(Inputs *inputs);

/* The same stream, an entry at a time. Set `inputs`, and zero the rest. */
typedef struct {
  Inputs inputs;
  Chunk chunk;
  size_t position;
  bool ended;
  uint64_t warned;
  Buffer warnings; /* for the caller to show: a line for each of the first few entries with one */
} Cursor;

/* NULL at the end. The entry belongs to the cursor's chunk. */
const Entry *cursor_next(Cursor *cursor);
void cursor_close(Cursor *cursor);

/* A user who gave --as-read knows that something was not. */
static inline bool has_warning(const Entry *entry, const ReadOptions *options) {
  return entry->warning.size || (entry->unread.size && !entry->problem.size && !options->as_read);
}

static inline const char *input_name(const char *argument) {
  return strcmp(argument, "-") ? argument : "<stdin>";
}

/* Why an argument cannot be read, as an errno: ENOENT if it is neither a file nor a puzzle. */
int input_error(const char *argument, const ReadOptions *options);

/* Is this argument made of cells, and too long for anything but a puzzle? */
bool looks_like_cells(const char *argument);
