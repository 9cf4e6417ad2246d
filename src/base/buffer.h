/* A growing block of bytes, mostly text. For items of any other type, see array.h.
 *
 * Running out of memory sets `failed` and makes later writes do nothing, so a writer checks once,
 * at the end. A zeroed Buffer is empty and ready. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

typedef struct {
  char *data;
  size_t size, capacity;
  bool failed;
} Buffer;

bool buffer_grow(Buffer *buffer, size_t extra);
void buffer_free(Buffer *buffer);

/* Appends `bytes` of uninitialised room and returns it, or NULL. Earlier pointers go stale. */
static inline void *buffer_extend(Buffer *buffer, size_t bytes) {
  if (bytes >= buffer->capacity - buffer->size && !buffer_grow(buffer, bytes))
    return NULL;
  buffer->size += bytes;
  return buffer->data + buffer->size - bytes;
}

static inline void buffer_clear(Buffer *buffer) {
  buffer->size = 0;
  buffer->failed = false;
}

/* Makes the buffer scratch space for `count` items; what it held is gone. */
void *buffer_array(Buffer *buffer, size_t count, size_t item_size);
void *buffer_zeroed(Buffer *buffer, size_t count, size_t item_size);

static inline void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
  void *room = buffer_extend(buffer, size);
  if (room && size)
    memcpy(room, bytes, size);
}

static inline void buffer_put(Buffer *buffer, char byte) { buffer_append(buffer, &byte, 1); }

static inline void buffer_print(Buffer *buffer, const char *text) {
  buffer_append(buffer, text, strlen(text));
}

void buffer_repeat(Buffer *buffer, const char *text, size_t times);
void buffer_number(Buffer *buffer, uint64_t number);
PRINTF_LIKE(2, 3) void buffer_printf(Buffer *buffer, const char *format, ...);
PRINTF_LIKE(2, 0) void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments);

/* Appends the rest of a file. False if that fails, or passes `most_bytes`. */
bool buffer_read(Buffer *buffer, FILE *file, size_t most_bytes);

/* The contents as a C string, valid until the next write. */
const char *buffer_string(Buffer *buffer);
