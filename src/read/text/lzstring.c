/* LZW over UTF-16. Each code is as wide as the dictionary's size, and names a phrase in it. Every
 * phrase has been written before, so the dictionary only points into the output. */
#include "read/text/lzstring.h"

#include "base/utf8.h"

#include <ctype.h>
#include <stdlib.h>

enum { CODE_BYTE, CODE_UNIT, CODE_END, FIRST_PHRASE };

typedef struct {
  const char *next;
  unsigned letter, left; /* the last letter's value, and how many of its bits are unread */
  bool ended;
} Bits;

typedef struct {
  uint32_t start, size;
} Phrase;

static void take_letter(Bits *bits) {
  static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const char *text = bits->next;
  bool escaped = *text == '%' && isxdigit((uint8_t)text[1]) && isxdigit((uint8_t)text[2]);
  int letter = escaped ? (int)strtol((char[]){text[1], text[2], '\0'}, NULL, 16) : *text;
  const char *found = letter ? strchr(letters, letter == ' ' ? '+' : letter) : NULL;
  bits->ended |= !found;
  bits->letter = found ? (unsigned)(found - letters) : 0;
  bits->left = 6;
  if (found)
    bits->next += escaped ? 3 : 1;
}

/* A letter gives its high bit first, and a number takes its low bit first. */
static uint32_t take_number(Bits *bits, unsigned width) {
  uint32_t number = 0;
  for (unsigned i = 0; i < width; i++) {
    if (!bits->left)
      take_letter(bits);
    number |= (bits->letter >> --bits->left & 1) << i;
  }
  return number;
}

static void repeat_phrase(Buffer *units, Phrase phrase) {
  uint16_t *to = buffer_extend(units, phrase.size * sizeof *to);
  for (uint32_t i = 0; to && i < phrase.size; i++) /* it may end in its own first unit */
    to[i] = ((const uint16_t *)(void *)units->data)[phrase.start + i];
}

static Expansion expand_units(Bits *bits, Buffer *units, Buffer *phrases) {
  for (Phrase last = {0}; !units->failed && !phrases->failed;) {
    uint32_t known = (uint32_t)(FIRST_PHRASE + phrases->size / sizeof(Phrase));
    uint32_t code = take_number(bits, 32 - (unsigned)__builtin_clz(known));
    Phrase written = {(uint32_t)(units->size / sizeof(uint16_t)), 1};
    Phrase longer = {last.start, last.size + 1};
    if (bits->ended || code == CODE_END)
      return bits->ended ? EXPANSION_CUT_SHORT : EXPANDED;
    if (code > known || (code == known && !last.size))
      return EXPANSION_DAMAGED;
    if (code < CODE_END) {
      uint16_t unit = (uint16_t)take_number(bits, code == CODE_BYTE ? 8 : 16);
      buffer_append(units, &unit, sizeof unit);
      buffer_append(phrases, &written, sizeof written);
    } else {
      Phrase named = code < known ? ((Phrase *)(void *)phrases->data)[code - FIRST_PHRASE] : longer;
      repeat_phrase(units, named);
      written.size = named.size;
    }
    if (written.start + written.size > MAX_EXPANSION)
      return EXPANSION_TOO_LONG;
    if (last.size)
      buffer_append(phrases, &longer, sizeof longer);
    last = written;
  }
  return EXPANSION_CUT_SHORT;
}

static void append_as_utf8(Buffer *out, const uint16_t *units, size_t count) {
  for (size_t i = 0; i < count; i++) {
    uint32_t character = units[i];
    if (character >> 10 == 0x36 && i + 1 < count && units[i + 1] >> 10 == 0x37)
      character = 0x10000 + ((character & 0x3ff) << 10 | (units[++i] & 0x3ffU));
    else if (character >> 11 == 0x1b) /* half of a pair */
      character = 0xfffd;
    utf8_append(out, character);
  }
}

Expansion expand_lz_string(const char *text, Buffer *out, size_t *used) {
  Bits bits = {.next = text};
  Buffer units = {0}, phrases = {0};
  Expansion expansion = expand_units(&bits, &units, &phrases);
  if (expansion == EXPANDED)
    append_as_utf8(out, (const uint16_t *)(void *)units.data, units.size / sizeof(uint16_t));
  out->failed |= units.failed || phrases.failed;
  buffer_free(&units);
  buffer_free(&phrases);
  *used = (size_t)(bits.next - text);
  return expansion;
}
