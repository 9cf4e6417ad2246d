/* The dictionary is a tree of phrases, each one unit longer than its parent. The packer follows it
 * as far as the text allows, writes that phrase's code, and adds the phrase that was missing. */
#include "write/lz_packing.h"

#include "base/array.h"
#include "base/utf8.h"

enum { CODE_BYTE, CODE_UNIT, CODE_END, FIRST_PHRASE, ROOT = 0 };

typedef struct {
  uint16_t unit;                 /* its last */
  uint32_t first_child, sibling; /* codes, or 0 */
} Phrase;

typedef struct {
  Buffer *out;
  unsigned letter, bits; /* the letter in the making */
  ARRAY(Phrase) phrases; /* by their codes */
  uint32_t open;         /* the phrase that the text has matched so far */
  bool is_new;           /* it is a unit that has not been written before */
} Packer;

/* Some web servers merge two slashes, so the second is escaped. */
static void put_letter(Buffer *out, unsigned value) {
  static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  if (letters[value] == '/' && out->size && out->data[out->size - 1] == '/')
    buffer_print(out, "%2F");
  else
    buffer_put(out, letters[value]);
}

static void put_number(Packer *packer, uint32_t number, unsigned width) {
  for (unsigned i = 0; i < width; i++) {
    packer->letter = packer->letter << 1 | (number >> i & 1);
    if (++packer->bits == 6) {
      put_letter(packer->out, packer->letter);
      packer->letter = packer->bits = 0;
    }
  }
}

static unsigned width_of(size_t code) { return 32 - (unsigned)__builtin_clz((unsigned)code); }

static uint32_t find_phrase(const Packer *packer, uint32_t parent, uint16_t unit) {
  uint32_t code = packer->phrases.items[parent].first_child;
  while (code && packer->phrases.items[code].unit != unit)
    code = packer->phrases.items[code].sibling;
  return code;
}

static uint32_t add_phrase(Packer *packer, uint32_t parent, uint16_t unit) {
  Phrase phrase = {.unit = unit, .sibling = packer->phrases.items[parent].first_child};
  if (!PUSH(packer->phrases, phrase))
    return ROOT;
  return packer->phrases.items[parent].first_child = (uint32_t)packer->phrases.size - 1;
}

/* A code is as wide as the highest one, which a new unit is not until it has been written. */
static void put_open_phrase(Packer *packer) {
  uint16_t unit = packer->phrases.items[packer->open].unit;
  unsigned width = width_of(packer->phrases.size - 1 - packer->is_new);
  put_number(packer, !packer->is_new ? packer->open : unit < 256 ? CODE_BYTE : CODE_UNIT, width);
  if (packer->is_new)
    put_number(packer, unit, unit < 256 ? 8 : 16);
}

static void pack_unit(Packer *packer, uint16_t unit) {
  uint32_t longer = find_phrase(packer, packer->open, unit);
  if (longer) {
    packer->open = longer;
    return;
  }
  uint32_t written = packer->open;
  if (written != ROOT)
    put_open_phrase(packer);
  packer->open = find_phrase(packer, ROOT, unit);
  packer->is_new = !packer->open;
  if (packer->is_new) /* it gets its code before the phrase that it ends */
    packer->open = add_phrase(packer, ROOT, unit);
  if (written != ROOT)
    add_phrase(packer, written, unit);
}

void print_lz_string(Buffer *out, const char *text) {
  Packer packer = {.out = out};
  for (int code = 0; code < FIRST_PHRASE; code++)
    PUSH(packer.phrases, (Phrase){0});
  for (const char *end = text + strlen(text); text < end && !packer.phrases.failed;) {
    uint32_t character = utf8_next(&text, end);
    character = character & STRAY_BYTE ? 0xfffd : character;
    if (character > 0xffff)
      pack_unit(&packer, (uint16_t)(0xd800 + ((character - 0x10000) >> 10)));
    pack_unit(&packer, (uint16_t)(character > 0xffff ? 0xdc00 + (character & 0x3ff) : character));
  }
  if (packer.open != ROOT)
    put_open_phrase(&packer);
  put_number(&packer, CODE_END, width_of(packer.phrases.size));
  put_number(&packer, 0, 6 - packer.bits);
  out->failed |= packer.phrases.failed;
  RELEASE(packer.phrases);
}
