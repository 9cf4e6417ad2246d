#include "read/text/glyphs.h"

#include "base/utf8.h"

/* The first range that fits decides. */
static const struct {
  uint16_t first, last;
  char glyph;
} lookalikes[] = {
    {0x00a0, 0x00a0, ' '},        {0x00a6, 0x00a6, '|'},        {0x00b7, 0x00b7, '.'},
    {0x00d7, 0x00d7, 'x'},        {0x2000, 0x200a, ' '},        {0x200b, 0x200f, GLYPH_NONE},
    {0x2010, 0x2015, '-'},        {0x2018, 0x2019, '\''},       {0x201c, 0x201d, '"'},
    {0x2022, 0x2022, '.'},        {0x2028, 0x2029, ' '},        {0x202f, 0x202f, ' '},
    {0x2060, 0x2060, GLYPH_NONE}, {0x2212, 0x2212, '-'},        {0x2219, 0x2219, '.'},
    {0x22c5, 0x22c5, '.'},        {0x2502, 0x2503, '|'},        {0x2506, 0x2507, '|'},
    {0x250a, 0x250b, '|'},        {0x254e, 0x254f, '|'},        {0x2551, 0x2551, '|'},
    {0x2500, 0x257f, '='},        {0x25a0, 0x25a2, '.'},        {0x25cb, 0x25cb, '.'},
    {0x3000, 0x3000, ' '},        {0x3001, 0x3001, ','},        {0x3002, 0x3002, '.'},
    {0x30fb, 0x30fb, '.'},        {0xfeff, 0xfeff, GLYPH_NONE},
};

static char glyph_of(uint32_t character) {
  if (character >= 0xff01 && character <= 0xff5e)
    return (char)(character - 0xff01 + '!');
  if (character == '\r' || character == '\n' || character == '\f' || character == 0x1a)
    return ' ';
  character &= ~(uint32_t)STRAY_BYTE; /* then it is probably Latin-1 */
  for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
    if (character >= lookalikes[i].first && character <= lookalikes[i].last)
      return lookalikes[i].glyph;
  return GLYPH_FOREIGN;
}

static bool skip_colour_code(const char **text, const char *end) {
  const char *at = *text + 2;
  if (end - *text < 3 || memcmp(*text, "\033[", 2) != 0)
    return false;
  while (at < end && (is_digit(*at) || *at == ';'))
    at++;
  if (at == end || *at != 'm')
    return false;
  *text = at + 1;
  return true;
}

char next_glyph(const char **text, const char *end) {
  if ((**text >= ' ' && **text <= '~') || **text == '\t')
    return *(*text)++;
  if (skip_colour_code(text, end))
    return GLYPH_NONE;
  return glyph_of(utf8_next(text, end));
}

/* A few are punctuation, as in a link. More are blanks. */
static void blank_question_marks(char *glyphs, size_t size) {
  size_t count = 0;
  if (!memchr(glyphs, '?', size))
    return;
  for (size_t i = 0; i < size; i++)
    count += glyphs[i] == '?';
  for (size_t i = 0; count >= 4 && i < size; i++)
    if (glyphs[i] == '?')
      glyphs[i] = '.';
}

/* The leading bytes that stand for themselves. Whole blocks let the compiler use vectors. */
static size_t count_printable(const char *text, size_t size) {
  enum { BLOCK = 16 };
  size_t count = 0;
  for (; count + BLOCK <= size; count += BLOCK) {
    uint8_t odd = 0;
#pragma GCC unroll 1
    for (size_t i = 0; i < BLOCK; i++)
      odd |= (uint8_t)(text[count + i] - ' ') > '~' - ' ';
    if (odd)
      break;
  }
  while (count < size && text[count] >= ' ' && text[count] <= '~')
    count++;
  return count;
}

const char *to_glyphs(Buffer *glyphs, const char *text, size_t size) {
  glyphs->size = 0;
  char *out = buffer_extend(glyphs, size);
  if (!out)
    return "";
  glyphs->size = count_printable(text, size);
  memcpy(out, text, glyphs->size);
  const char *end = text + size;
  for (text += glyphs->size; text < end;) {
    char glyph = next_glyph(&text, end);
    if (glyph != GLYPH_NONE)
      out[glyphs->size++] = glyph;
  }
  blank_question_marks(out, glyphs->size);
  return buffer_string(glyphs);
}
