#include "read/formats/percent.h"

#include <ctype.h>
#include <stdlib.h>

char take_unescaped(Slice *rest, int times) {
  char character = slice_at(*rest, 0);
  slice_take(rest, rest->size > 0);
  for (; times && character == '%'; times--) {
    char hex[] = {slice_at(*rest, 0), slice_at(*rest, 1), '\0'};
    if (!isxdigit((uint8_t)hex[0]) || !isxdigit((uint8_t)hex[1]))
      break;
    character = (char)strtol(hex, NULL, 16);
    slice_take(rest, 2);
  }
  return character;
}
