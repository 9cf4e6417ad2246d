/* Keeping count of what was not read, and the other small jobs on the types of state.h. */
#pragma once

#include "read/entries/state.h"

/* A rule that the input states outright at an offset, and that was not applied. */
PRINTF_LIKE(4, 5)
void note_stated_rule(Reader *reader, Unread *unread, uint64_t at, const char *format, ...);

static inline bool has_unread(const Unread *unread) {
  return unread->doubts.size || unread->names.size;
}

void add_unread(Unread *to, const Unread *from);
void clear_unread(Unread *unread);

/* What is unread, and the cages and regions. */
void add_unapplied(Context *to, const Context *from);

void copy_context(Context *to, const Context *from);
void clear_found(Found *found);

/* These return whether memory had run out. */
bool free_unread(Unread *unread);
bool free_context(Context *context);
bool found_lacks_memory(const Found *found);
void free_found(Found *found);
