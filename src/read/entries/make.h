/* Each of these appends one entry to a chunk of the reader's own: a puzzle, or the error in its
 * place. The entry gets its index only when it is handed over. */
#pragma once

#include "read/entries/state.h"
#include "read/formats/draft.h"

PRINTF_LIKE(4, 5) void add_error(Reader *reader, Chunk *to, uint64_t at, const char *format, ...);

/* `drawn` is the shape that a frame shows, or zero. */
void add_cells(Reader *reader, Chunk *to, Tokens cells, Shape drawn, const ReadOptions *options);

/* 81 digits and dots. False, with nothing added, for any other text. */
bool add_plain_cells(Chunk *to, Piece text, const ReadOptions *options);

/* Frees the draft, whose offsets count from `base`. */
void add_draft(Reader *reader, Chunk *to, Draft *draft, uint64_t base);

/* Fills a zeroed draft with the found puzzle. Without one, it is an empty grid if there is a shape.
 */
void start_draft_of(Draft *draft, const Found *found, Shape shape);

/* As add_draft, but in the place of the found puzzle. */
void replace_puzzle(Reader *reader, Found *found, Draft *draft, uint64_t base);

/* Replaces the found puzzle with one that has the rules of its context's ISS text. */
void apply_iss(Reader *reader, Found *found);

/* The first entry of a chunk, or NULL. */
static inline Entry *first_entry(const Chunk *chunk) {
  return chunk_size(chunk) ? chunk_entry(chunk, 0) : NULL;
}

/* Starts the found puzzle anew, as that of the text between two offsets. */
void start_found(Reader *reader, uint64_t start, uint64_t end);

/* The error for a stated rule. It takes the words that name the rule. */
#define UNAPPLIED_RULE                                                                             \
  "not applied: %s. Write the rules as ISS text, or give --as-read to do without them"
