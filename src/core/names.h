#pragma once

#include <string.h>

/* The position of a name in a list that ends with NULL, or -1. */
static inline int find_name(const char *const *names, const char *name, size_t size) {
  for (int i = 0; names[i]; i++)
    if (strlen(names[i]) == size && !memcmp(names[i], name, size))
      return i;
  return -1;
}
