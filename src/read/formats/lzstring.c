/* lz-string is LZW over UTF-16. The stream is a list of codes, each as wide as the dictionary's
 * size needs. A code brings a new character, or names a phrase in the dictionary. After each one,
 * the last phrase plus the next character becomes a new entry. So every phrase has been written
 * before, and the dictionary only points into the output. */
#include "read/formats/lzstring.h"

#include "base/array.h"
#include "base/utf8.h"
#include "read/formats/percent.h"

enum { CODE_BYTE, CODE_UNIT, CODE_END, FIRST_PHRASE };

typedef struct {
  Piece rest;
  unsigned letter, left; /* the last letter's value, and how many of its bits are unread */
  bool ended;
} Bits;

typedef struct {
  uint32_t start, size; /* in the output */
} Phrase;

typedef ARRAY(uint16_t) Units;
typedef ARRAY(Phrase) Phrases;

/* The alphabet for links has "-" in place of "/". */
static void take_letter(Bits *bits) {
  static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  Piece rest = bits->rest;
  char letter = take_unescaped(&rest, 3);
  if (letter == ' ' || letter == '-')
    letter = letter == ' ' ? '+' : '/';
  bits->ended |= !is_one_of(letter, letters);
  bits->letter = bits->ended ? 0 : (unsigned)(strchr(letters, letter) - letters);
  bits->left = 6;
  if (!bits->ended)
    bits->rest = rest;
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

/* One unit at a time, since a phrase may end in its own first unit. */
static void repeat_phrase(Units *units, Phrase phrase) {
  assert(phrase.start < units->size);
  uint16_t *to = EXTEND(*units, phrase.size);
  for (uint32_t i = 0; to && i < phrase.size; i++)
    to[i] = units->items[phrase.start + i];
}

static Expansion expand_units(Bits *bits, Units *units, Phrases *phrases) {
  for (Phrase last = {0}; !units->failed && !phrases->failed;) {
    uint32_t known = (uint32_t)(FIRST_PHRASE + phrases->size);
    uint32_t code = take_number(bits, 32 - (unsigned)__builtin_clz(known));
    Phrase written = {(uint32_t)units->size, 1};
    Phrase longer = {last.start, last.size + 1};
    if (bits->ended || code == CODE_END)
      return bits->ended ? EXPANSION_CUT_SHORT : EXPANDED;
    if (code > known || (code == known && !last.size))
      return EXPANSION_DAMAGED;
    if (code < CODE_END) {
      PUSH(*units, (uint16_t)take_number(bits, code == CODE_BYTE ? 8 : 16));
      PUSH(*phrases, written);
    } else {
      Phrase named = code < known ? phrases->items[code - FIRST_PHRASE] : longer;
      repeat_phrase(units, named);
      written.size = named.size;
    }
    if (written.start + written.size > MAX_EXPANSION)
      return EXPANSION_TOO_LONG;
    if (last.size)
      PUSH(*phrases, longer);
    last = written;
  }
  return EXPANSION_CUT_SHORT;
}

static void append_as_utf8(Buffer *out, const uint16_t *units, size_t count) {
  for (size_t i = 0; i < count; i++) {
    uint32_t character = units[i];
    if (character >> 10 == 0x36 && i + 1 < count && units[i + 1] >> 10 == 0x37)
      character = 0x10000 + ((character & 0x3ff) << 10 | (units[++i] & 0x3ffU));
    else if (character >> 11 == 0x1b) /* half of a surrogate pair */
      character = 0xfffd;
    utf8_append(out, character);
  }
}

Expansion expand_lz_string(Piece *rest, Buffer *out) {
  Bits bits = {.rest = *rest};
  Units units = {0};
  Phrases phrases = {0};
  Expansion expansion = expand_units(&bits, &units, &phrases);
  if (expansion == EXPANDED)
    append_as_utf8(out, units.items, units.size);
  out->failed |= units.failed || phrases.failed;
  RELEASE(units);
  RELEASE(phrases);
  *rest = bits.rest;
  return expansion;
}
