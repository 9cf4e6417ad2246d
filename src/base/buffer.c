#include "base/buffer.h"

#include <assert.h>
#include <stdlib.h>

/* Capacity always exceeds size, which leaves room for buffer_string's terminator. */
bool buffer_grow(Buffer *buffer, size_t extra) {
  assert(buffer->size <= buffer->capacity);
  if (!buffer->failed && extra < SIZE_MAX / 4 - buffer->size) {
    size_t capacity = buffer->size + buffer->size / 2 + extra + 64;
    char *data = realloc(buffer->data, capacity);
    if (data) {
      buffer->data = data;
      buffer->capacity = capacity;
      return true;
    }
  }
  buffer->failed = true;
  return false;
}

void buffer_free(Buffer *buffer) {
  free(buffer->data);
  *buffer = (Buffer){0};
}

void *buffer_array(Buffer *buffer, size_t count, size_t item_size) {
  size_t bytes;
  buffer_clear(buffer);
  return buffer_extend(buffer, __builtin_mul_overflow(count, item_size, &bytes) ? SIZE_MAX : bytes);
}

void *buffer_zeroed(Buffer *buffer, size_t count, size_t item_size) {
  void *items = buffer_array(buffer, count, item_size);
  return items ? memset(items, 0, buffer->size) : NULL;
}

void buffer_repeat(Buffer *buffer, const char *text, size_t times) {
  while (times--)
    buffer_print(buffer, text);
}

void buffer_number(Buffer *buffer, uint64_t number) {
  char digits[20];
  size_t first = sizeof digits;
  do
    digits[--first] = (char)('0' + number % 10);
  while (number /= 10);
  buffer_append(buffer, digits + first, sizeof digits - first);
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  size_t length = (size_t)vsnprintf(NULL, 0, format, again);
  va_end(again);
  char *room = buffer_extend(buffer, length);
  if (room)
    vsnprintf(room, length + 1, format, arguments);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(buffer, format, arguments);
  va_end(arguments);
}

bool buffer_read(Buffer *buffer, FILE *file, size_t most_bytes) {
  enum { STEP = 1 << 16 };
  for (char *room; buffer->size <= most_bytes && (room = buffer_extend(buffer, STEP));) {
    size_t count = fread(room, 1, STEP, file);
    buffer->size -= STEP - count;
    if (count < STEP)
      return !ferror(file) && buffer->size <= most_bytes;
  }
  return false;
}

const char *buffer_string(Buffer *buffer) {
  if (!buffer->data)
    return "";
  buffer->data[buffer->size] = '\0';
  return buffer->data;
}
