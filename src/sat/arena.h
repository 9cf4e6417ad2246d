/* Memory for one formula, dropped all at once.
 *
 * A solver makes thousands of small allocations for a puzzle that takes it microseconds, so they
 * come from one block, by bumping a pointer. That never reuses what is freed, so once the block is
 * full the rest comes from malloc, on a list. A zeroed Arena is ready. */
#pragma once

#include <stddef.h>

typedef struct Spill Spill;

typedef struct {
  char *block;
  size_t used;
  Spill *spills;
} Arena;

/* As malloc and realloc, with NULL for no memory. */
void *arena_allocate(Arena *arena, size_t size);
void *arena_resize(Arena *arena, void *memory, size_t old_size, size_t new_size);
void arena_release(Arena *arena, void *memory);

/* Releases everything, and keeps the block for the next formula. */
void arena_reset(Arena *arena);
void arena_free(Arena *arena);
