/* A puzzle is in doubt if its input holds something that may be a rule and was not applied: a text,
 * a drawing, a title that names a variant. The entry's `unread` names it.
 *
 * A rule that was missed nearly always takes solutions away. So a puzzle that is unique without it
 * has been solved, and any other verdict is about a different puzzle than the user's. */
#pragma once

#include "run/settings.h"

static inline bool is_in_doubt(const Entry *entry, const Settings *settings) {
  return entry->unread.size && !entry->problem.size && !settings->as_read;
}

/* Solves a puzzle that is in doubt with one engine. Unless it is unique, appends why nothing may be
 * said of it. */
Stop weigh_doubt(const Chunk *chunk, const Entry *entry, const Settings *settings, Buffer *refusal);

/* Makes each such puzzle of the chunk an error. `settings` is a Settings, as a Screen takes it. */
void refuse_doubtful(Chunk *chunk, const void *settings);
