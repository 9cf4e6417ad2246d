#include "read/formats/setter_json.h"

#include "read/formats/fpuzzles/fpuzzles.h"
#include "read/formats/sudokumaker/sudokumaker.h"
#include "read/formats/sudokupad.h"

#include <ctype.h>
#include <stdlib.h>

bool read_setter_json(Draft *draft, const json_t *object) {
  if (is_sudokumaker(object))
    read_sudokumaker(draft, object);
  else if (is_sudokupad(object))
    read_sudokupad(draft, object);
  else if (is_fpuzzles(object))
    read_fpuzzles(draft, object);
  else
    return false;
  return true;
}

enum { ESCAPE_SIZE = 6, FIRST_HALF = 0xd800, SECOND_HALF = 0xdc00 };

/* FIRST_HALF or SECOND_HALF if the text begins with the escape of one. */
static long half_at(const char *text, const char *end) {
  if (end - text < ESCAPE_SIZE || text[0] != '\\' || text[1] != 'u')
    return 0;
  char hex[5] = {0};
  memcpy(hex, text + 2, 4);
  long half = isxdigit((uint8_t)hex[0]) ? strtol(hex, NULL, 16) & 0xfc00 : 0;
  return half == FIRST_HALF || half == SECOND_HALF ? half : 0;
}

void mend_half_surrogates(char *json, size_t size) {
  static const char replacement[4] = {'f', 'f', 'f', 'd'};
  for (size_t at = 0; at < size; at++) {
    if (json[at] != '\\')
      continue;
    long half = half_at(json + at, json + size);
    if (half == FIRST_HALF && half_at(json + at + ESCAPE_SIZE, json + size) == SECOND_HALF)
      at += ESCAPE_SIZE;
    else if (half)
      memcpy(json + at + 2, replacement, sizeof replacement);
    at++; /* what a backslash escapes may be another one */
  }
}
