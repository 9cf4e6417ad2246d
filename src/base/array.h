/* A growing array of any one type.
 *
 *   typedef ARRAY(Move) Moves;
 *   Moves moves = {0};
 *   PUSH(moves, move);
 *   for (size_t i = 0; i < moves.size; i++)
 *     play(moves.items[i]);
 *   RELEASE(moves);
 *
 * A zeroed array is empty and ready. Running out of memory is a value: the macro that needed the
 * room gives false or NULL, and the array keeps what it had. It also sets `failed` until CLEAR, so
 * a writer may push many items and check once.
 *
 * Growing moves the items, so pointers into the array go stale. The macros take the array itself,
 * not its address, and evaluate it more than once. Other arguments are evaluated at most once. */
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define ARRAY(Type)                                                                                \
  struct {                                                                                         \
    __typeof__(Type) *items;                                                                       \
    size_t size, capacity;                                                                         \
    bool failed;                                                                                   \
  }

/* Makes room for `extra` more items, and leaves the size alone. False if memory ran out. */
#define RESERVE(array, extra) array_reserve(ARRAY_PARTS(array), extra)

/* Appends an item, which may be a compound literal. False if memory ran out. */
#define PUSH(array, ...)                                                                           \
  (RESERVE(array, 1) ? ((array).items[(array).size] = (__VA_ARGS__), (array).size++, true) : false)

/* Appends `count` items without a value, and gives the first. NULL if memory ran out. */
#define EXTEND(array, count) (ARRAY_POINTER(array) array_extend(ARRAY_PARTS(array), count))

/* Makes it scratch space of `count` items, without a value or zeroed, and gives the first. What it
 * held is gone. NULL if memory ran out. */
#define SCRATCH(array, count) (CLEAR(array), EXTEND(array, count))
#define ZEROED(array, count) (ARRAY_POINTER(array) array_zeroed(ARRAY_PARTS(array), count))

/* The last item, which can be assigned to; and the same, taken off the array. */
#define LAST(array) ((array).items[array_last((array).size)])
#define POP(array) ((array).items[(array).size = array_last((array).size)])

/* CLEAR keeps the memory for the next use, and RELEASE frees it. Both leave the array empty. */
#define CLEAR(array) ((void)((array).size = 0, (array).failed = false))
#define RELEASE(array)                                                                             \
  (free((array).items), (array).items = NULL, (array).capacity = 0, CLEAR(array))

/* The rest serves the macros above. */

/* An array of any type, as the functions see it. `items` is the address of its typed pointer. */
typedef struct {
  void *items;
  size_t *size, *capacity;
  bool *failed;
  size_t item_size;
} ArrayParts;

#define ARRAY_PARTS(array)                                                                         \
  ((ArrayParts){&(array).items, &(array).size, &(array).capacity, &(array).failed,                 \
                sizeof(__typeof__(*(array).items))})
#define ARRAY_POINTER(array) (__typeof__((array).items))

/* Takes the parts one by one, so that a caller need not build them unless the array is full. */
bool array_grow(void *items, size_t *capacity, size_t size, size_t extra, size_t item_size);
void *array_zeroed(ArrayParts array, size_t count);

/* An array that has made room is never NULL, even if the room is for no items. */
static inline bool array_reserve(ArrayParts array, size_t extra) {
  if (extra < *array.capacity - *array.size ||
      array_grow(array.items, array.capacity, *array.size, extra, array.item_size))
    return true;
  *array.failed = true;
  return false;
}

static inline void *array_extend(ArrayParts array, size_t count) {
  if (!array_reserve(array, count))
    return NULL;
  char *items;
  memcpy(&items, array.items, sizeof items);
  *array.size += count;
  return items + (*array.size - count) * array.item_size;
}

static inline size_t array_last(size_t size) {
  assert(size > 0);
  return size - 1;
}
