#include "base/utf8.h"

#include <assert.h>

uint32_t utf8_next(const char **text, const char *end) {
  assert(*text < end);
  static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
  const uint8_t *bytes = (const uint8_t *)(*text)++;
  if (bytes[0] < 0x80)
    return bytes[0];
  unsigned more = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
  if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || end - *text < (ptrdiff_t)more)
    return STRAY_BYTE | bytes[0];
  uint32_t character = bytes[0] & (0x3fU >> more);
  for (unsigned i = 1; i <= more; i++) {
    if ((bytes[i] & 0xc0) != 0x80)
      return STRAY_BYTE | bytes[0];
    character = character << 6 | (bytes[i] & 0x3fU);
  }
  if (character < least[more] || character > 0x10ffff || (character & ~0x7ffU) == 0xd800)
    return STRAY_BYTE | bytes[0];
  *text += more;
  return character;
}

void utf8_append(Buffer *text, uint32_t character) {
  static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
  unsigned more = character >= 0x10000 ? 3 : character >= 0x800 ? 2 : character >= 0x80 ? 1 : 0;
  buffer_put(text, (char)(leads[more] | character >> 6 * more));
  while (more--)
    buffer_put(text, (char)(0x80 | (character >> 6 * more & 0x3f)));
}
