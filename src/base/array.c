#include "base/array.h"

#include <stdint.h>

/* The array's own pointer has a type that is unknown here, so it is read and written as bytes. */
bool array_grow(void *items, size_t *capacity, size_t size, size_t extra, size_t item_size) {
  assert(size <= *capacity);
  size_t most = SIZE_MAX / 4 / item_size;
  if (size > most || extra > most - size)
    return false;
  size_t wanted = size + size / 2 + extra + 4;
  void *block;
  memcpy(&block, items, sizeof block);
  block = realloc(block, wanted * item_size);
  if (!block)
    return false;
  memcpy(items, &block, sizeof block);
  *capacity = wanted;
  return true;
}

void *array_zeroed(ArrayParts array, size_t count) {
  *array.size = 0;
  *array.failed = false;
  void *items = array_extend(array, count);
  return items ? memset(items, 0, count * array.item_size) : NULL;
}
