/* Text reduced to one ASCII character a column, so that no layout has to know Unicode.
 *
 * Full-width forms become plain, dots and squares '.', upright frame lines '|' and other frame
 * pieces '='. Byte order marks, zero-width characters and colour codes take no column. */
#pragma once

#include "base/buffer.h"

enum { GLYPH_NONE = 0, GLYPH_FOREIGN = 0x7f };

/* Reads one glyph from text that is not at its end, and moves on. */
char next_glyph(const char **text, const char *end);

/* Replaces the buffer's contents. */
const char *to_glyphs(Buffer *glyphs, const char *text, size_t size);

static inline bool is_digit(char glyph) { return glyph >= '0' && glyph <= '9'; }
static inline bool is_lower(char glyph) { return glyph >= 'a' && glyph <= 'z'; }
static inline bool is_letter(char glyph) { return is_lower((char)(glyph | 0x20)); }
static inline bool is_space(char glyph) { return glyph == ' ' || glyph == '\t'; }
static inline bool is_delimiter(char glyph) {
  return glyph == ',' || glyph == ';' || glyph == '\t';
}

/* Blanks that can be nothing else. '0' and 'x' are values in some alphabets. */
static inline bool is_blank_sign(char glyph) {
  return glyph == '.' || glyph == '_' || glyph == '-' || glyph == '*' || glyph == '+';
}

static inline bool is_usual_blank(char glyph) {
  return is_blank_sign(glyph) || glyph == '?' || glyph == '0' || glyph == 'x' || glyph == 'X';
}

static inline bool is_cell_glyph(char glyph) {
  return is_digit(glyph) || is_letter(glyph) || is_blank_sign(glyph);
}

static inline bool is_one_of(char glyph, const char *set) { return glyph && strchr(set, glyph); }

static inline const char *skip_spaces(const char *glyphs) { return glyphs + strspn(glyphs, " \t"); }
