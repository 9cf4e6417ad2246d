#include "read/cells/plain.h"

/* What holds for a cell, above its candidates. A line keeps the traits that all of its cells have.
 */
enum { PLAIN = 1 << 16, NO_DOT = 1 << 17, NO_ZERO = 1 << 18, NO_NINE = 1 << 19 };
enum { FULL = PLAIN | NO_DOT | NO_ZERO, LOW = FULL | NO_NINE };

static uint32_t convert_cells(const char *text, uint16_t *cells) {
  static const uint32_t meaning[256] = {
      ['.'] = 511 | (LOW ^ NO_DOT),
      ['0'] = 511 | (LOW ^ NO_ZERO),
      ['1'] = 1 | LOW,
      ['2'] = 2 | LOW,
      ['3'] = 4 | LOW,
      ['4'] = 8 | LOW,
      ['5'] = 16 | LOW,
      ['6'] = 32 | LOW,
      ['7'] = 64 | LOW,
      ['8'] = 128 | LOW,
      ['9'] = 256 | FULL,
  };
  uint32_t traits = LOW;
#pragma GCC unroll 81
  for (unsigned i = 0; i < 81; i++) {
    uint32_t cell = meaning[(uint8_t)text[i]];
    cells[i] = (uint16_t)cell;
    traits &= cell;
    if (i % 3 == 2 && !traits) /* now and then, which also keeps the compiler from slow gathers */
      break;
  }
  return traits;
}

/* In a map of regions, most cells equal the next. So do at most half of them in a puzzle, unless
 * they are blanks, of which a map has no more than nine. */
static bool may_be_map(const char *text) {
  uint8_t alike = 0, zeros = 0;
  for (unsigned i = 0; i < 80; i++) {
    alike = (uint8_t)(alike + (text[i] == text[i + 1]));
    zeros = (uint8_t)(zeros + (text[i] == '0'));
  }
  return alike >= 18 && zeros <= 12;
}

Plainness read_plain_cells(const char *text, uint16_t *cells) {
  uint32_t traits = convert_cells(text, cells);
  bool may_count_from_zero = traits == (PLAIN | NO_NINE); /* it has both kinds of blank */
  bool lacks_a_blank_or_digit = traits & NO_DOT && traits & (NO_ZERO | NO_NINE);
  if (!traits || may_count_from_zero || (lacks_a_blank_or_digit && may_be_map(text)))
    return PLAIN_NOT;
  return (traits & FULL) == FULL ? PLAIN_FULL : PLAIN_PUZZLE;
}
