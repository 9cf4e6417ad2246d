#include "write/iss_patterns.h"

#include "base/base64.h"

void print_iss_pattern(Buffer *text, const char *pattern) {
  Base64Writer bits = {.text = text};
  buffer_put(text, '~');
  for (; *pattern; pattern++)
    put_bits(&bits, (uint8_t)*pattern, 8);
  close_base64(&bits);
}
