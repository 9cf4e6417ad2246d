#include "cli/log.h"

#include "base/escape.h"

PRINTF_LIKE(1, 0) static void say_with(const char *format, va_list arguments) {
  Buffer raw = {0}, safe = {0};
  buffer_vprintf(&raw, format, arguments);
  print_visible(&safe, buffer_string(&raw), raw.size);
  fprintf(stderr, "satdoku: %s\n",
          raw.failed || safe.failed ? "out of memory" : buffer_string(&safe));
  buffer_free(&raw);
  buffer_free(&safe);
}

void say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say_with(format, arguments);
  va_end(arguments);
}

Status complain(Status status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say_with(format, arguments);
  va_end(arguments);
  return status;
}
