/* Glyphs are the text with its lookalikes made plain, so that no later step has to know Unicode.
 *
 * A full-width digit becomes that digit, a middle dot '.', an ellipsis "...", an upright frame line
 * '|', any other piece of a frame '=', and a curly quote '`'. Colour codes, byte order marks and
 * characters without width are dropped. All other characters stay as they are, in UTF-8. */
#pragma once

#include "base/buffer.h"

enum {
  GLYPH_NUL = 1,     /* stands for a NUL byte, so that glyphs hold none */
  GLYPH_STRAY = 0x7f /* a control character, or a byte that is no part of valid UTF-8 */
};

/* No character or colour code is longer. */
enum { LONGEST_CHARACTER = 48 };

/* Reads one character from text that is not at its end, and moves on. Writes its glyphs, which are
 * never more than its bytes, and returns how many. */
size_t next_glyphs(const char **text, const char *end, char *glyphs);

/* How many of the leading bytes are their own glyphs. */
size_t count_plain_bytes(const char *text, size_t size);

/* Appends the glyphs of a whole text. */
void append_glyphs(Buffer *glyphs, const char *text, size_t size);

static inline bool is_digit(char glyph) { return glyph >= '0' && glyph <= '9'; }
static inline bool is_lower(char glyph) { return glyph >= 'a' && glyph <= 'z'; }
static inline bool is_letter(char glyph) { return is_lower((char)(glyph | 0x20)); }
static inline bool is_alphanumeric(char glyph) { return is_letter(glyph) || is_digit(glyph); }
static inline bool is_space(char glyph) { return glyph == ' ' || glyph == '\t'; }
static inline bool is_white(char glyph) {
  return is_space(glyph) || glyph == '\n' || glyph == '\r';
}
static inline bool is_delimiter(char glyph) {
  return glyph == ',' || glyph == ';' || glyph == '\t';
}
static inline bool is_quote(char glyph) { return glyph == '"' || glyph == '\'' || glyph == '`'; }

/* The second, third or fourth byte of a character. */
static inline bool is_continuation(char glyph) { return (glyph & 0xc0) == 0x80; }

/* Blanks that can be nothing else. '0' and 'x' are values in some alphabets. */
static inline bool is_blank_sign(char glyph) {
  return glyph == '.' || glyph == '_' || glyph == '-' || glyph == '*' || glyph == '+' ||
         glyph == '?';
}

static inline bool is_usual_blank(char glyph) {
  return is_blank_sign(glyph) || glyph == '0' || glyph == 'x' || glyph == 'X';
}

static inline bool is_cell_glyph(char glyph) {
  return is_alphanumeric(glyph) || is_blank_sign(glyph);
}

static inline bool is_one_of(char glyph, const char *set) { return glyph && strchr(set, glyph); }

static inline const char *skip_spaces(const char *glyphs) { return glyphs + strspn(glyphs, " \t"); }
