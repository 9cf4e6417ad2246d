/* The puzzles that a list of arguments names, as one stream of chunks. */
#pragma once

#include "read/reader.h"

/* Set the first three, and zero the rest. */
typedef struct {
  char *const *arguments; /* files, "-" or puzzles */
  size_t count;
  ReadOptions options;

  Input text; /* see inputs_of_text */
  size_t next;
  Reader *reader;
  int descriptor;
  uint64_t index;
  double bytes_done, bytes_in_all; /* the latter is negative if a size is unknown */
} Inputs;

/* One input that is in memory, and is never taken for a file's name. None for NULL. */
static inline Inputs inputs_of_text(const char *name, const char *text, size_t size,
                                    ReadOptions options) {
  return (Inputs){.count = text != NULL,
                  .options = options,
                  .text = {.name = name, .descriptor = -1, .bytes = text, .size = size}};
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

static inline const char *input_name(const char *argument) {
  return strcmp(argument, "-") ? argument : "<stdin>";
}

/* Why an argument cannot be read, as an errno: ENOENT if it is neither a file nor a puzzle. */
int input_error(const char *argument, const ReadOptions *options);

/* Is this argument made of cells, and too long for anything but a puzzle? */
bool looks_like_cells(const char *argument);
