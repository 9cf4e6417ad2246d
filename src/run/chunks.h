/* What the runner and the library do with a chunk, besides reading it. */
#pragma once

#include "run/settings.h"

/* Makes each puzzle with rules an error, if there is a `cause` or the engine takes none. */
void refuse_variants(Chunk *chunk, const Settings *settings, const char *cause);

/* The same for each puzzle for which `refusal` gives a cause. */
void refuse_by(Chunk *chunk, const char *(*refusal)(Puzzle puzzle));

/* Replaces the chunk's contents with up to `wanted` entries like `blank`, under the setting
 * `rules`. It numbers them on from `*made`, up to `total`. Their cells are the caller's to fill in.
 */
void make_blanks(Chunk *chunk, const Settings *settings, Entry blank, uint64_t *made,
                 uint64_t total, size_t wanted);

/* The entry in `answers` for a puzzle's index, or NULL. */
const Entry *answer_for(const Chunk *answers, uint64_t index);
