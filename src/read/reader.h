/* Text to puzzles. The reader works out the layout for itself; docs/input.md has the rules. */
#pragma once

#include "read/chunk.h"
#include "read/input.h"

typedef struct Reader Reader;

/* Numbers its puzzles on from `*index`, and keeps that up to date. NULL if memory ran out. */
Reader *reader_open(Input input, const ReadOptions *options, uint64_t *index);
void reader_close(Reader *reader);

/* Appends about `wanted` entries, but waits for input only as long as it has none.
 * Returns false when the input has ended. */
bool reader_read(Reader *reader, Chunk *chunk, size_t wanted);

/* About how far it is into its input, in stored bytes. */
double reader_offset(const Reader *reader);
