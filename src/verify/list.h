/* A growing array of ints. A zeroed one is empty. The checker has its own, because it shares no
 * code with the rest of satdoku. */
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>

/* In this folder, a function that can fail returns the cause as text, or NULL if all is well. Every
 * cause rejects the claim, except this one, which ends the run. */
#define NO_MEMORY "out of memory"

typedef struct {
  int *items;
  int size, capacity;
  bool failed; /* an item was lost for lack of memory */
} List;

static inline void list_push(List *list, int item) {
  if (list->size == list->capacity) {
    int capacity = list->size < (1 << 29) ? 2 * list->size + 8 : 0;
    int *items = capacity ? realloc(list->items, (size_t)capacity * sizeof *items) : NULL;
    if (!items) {
      list->failed = true;
      return;
    }
    list->items = items;
    list->capacity = capacity;
  }
  list->items[list->size++] = item;
}
