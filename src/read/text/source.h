/* The bytes of an input, with gzip undone. */
#pragma once

#include "read/input.h"

#include <zlib.h>

enum { SOURCE_BLOCK = 1 << 16 };

typedef struct {
  Input input;
  const atomic_bool *cancel;
  bool may_wait; /* a pipe or a terminal */
  bool sniffed, compressed, between_members, ended;
  uint64_t offset;
  const char *failure; /* why it ended early */
  bool out_of_memory;
  z_stream stream;
  Buffer block; /* of compressed bytes */
} Source;

/* For a zeroed Source. */
void source_open(Source *source, Input input, const atomic_bool *cancel);
void source_close(Source *source);

/* Reads up to SOURCE_BLOCK bytes, waiting for at least one. Returns 0 at the end. */
size_t source_read(Source *source, char *bytes);

/* Would a read return within so many milliseconds? */
bool source_ready(const Source *source, int milliseconds);
