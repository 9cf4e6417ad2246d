#include "read/text/glyphs.h"

#include "base/utf8.h"

/* The first range that fits decides. */
static const struct {
  uint16_t first, last;
  const char *glyphs;
} lookalikes[] = {
    {0x0000, 0x0000, "\1"},   {0x000c, 0x000c, " "},   {0x001a, 0x001a, " "},
    {0x0001, 0x001f, "\177"}, {0x00a0, 0x00a0, " "},   {0x00a6, 0x00a6, "|"},
    {0x00b7, 0x00b7, "."},    {0x00d7, 0x00d7, "x"},   {0x2000, 0x200a, " "},
    {0x200b, 0x200f, ""},     {0x2010, 0x2015, "-"},   {0x2018, 0x201f, "`"},
    {0x2022, 0x2022, "."},    {0x2026, 0x2026, "..."}, {0x2028, 0x2029, " "},
    {0x202f, 0x202f, " "},    {0x2060, 0x2060, ""},    {0x2212, 0x2212, "-"},
    {0x2219, 0x2219, "."},    {0x22c5, 0x22c5, "."},   {0x2502, 0x2503, "|"},
    {0x2506, 0x2507, "|"},    {0x250a, 0x250b, "|"},   {0x254e, 0x254f, "|"},
    {0x2551, 0x2551, "|"},    {0x2500, 0x257f, "="},   {0x25a0, 0x25a2, "."},
    {0x25cb, 0x25cb, "."},    {0x3000, 0x3000, " "},   {0x3001, 0x3001, ","},
    {0x3002, 0x3002, "."},    {0x30fb, 0x30fb, "."},   {0xfeff, 0xfeff, ""},
};

static const char *find_lookalike(uint32_t character) {
  if (character & STRAY_BYTE)
    return "\177";
  for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
    if (character >= lookalikes[i].first && character <= lookalikes[i].last)
      return lookalikes[i].glyphs;
  return NULL;
}

static bool skip_colour_code(const char **text, const char *end) {
  if (end - *text < 3 || memcmp(*text, "\033[", 2) != 0)
    return false;
  const char *at = *text + 2;
  while (at < end && at - *text < LONGEST_CHARACTER - 1 && (is_digit(*at) || *at == ';'))
    at++;
  if (at == end || *at != 'm')
    return false;
  *text = at + 1;
  return true;
}

static bool is_plain(char byte) {
  return (uint8_t)(byte - ' ') <= '~' - ' ' || byte == '\n' || byte == '\t';
}

size_t next_glyphs(const char **text, const char *end, char *glyphs) {
  const char *start = *text;
  if (is_plain(*start) || *start == '\r') {
    bool ends_line_alone = *start == '\r' && (start + 1 == end || start[1] != '\n');
    *glyphs = (char)(ends_line_alone ? '\n' : *start);
    ++*text;
    return 1;
  }
  if (skip_colour_code(text, end))
    return 0;
  uint32_t character = utf8_next(text, end);
  if (character >= 0xff01 && character <= 0xff5e) { /* the full-width forms of ASCII */
    *glyphs = (char)(character - 0xff01 + '!');
    return 1;
  }
  const char *lookalike = find_lookalike(character);
  const char *plain = lookalike ? lookalike : start;
  size_t size = lookalike ? strlen(lookalike) : (size_t)(*text - start);
  memcpy(glyphs, plain, size);
  return size;
}

/* Large files are all plain, so whole blocks are tested first, which compiles to vector code. */
size_t count_plain_bytes(const char *text, size_t size) {
  enum { BLOCK = 64 };
  size_t count = 0;
  for (; count + BLOCK < size; count += BLOCK) {
    const char *block = text + count;
    uint8_t odd = 0;
    for (size_t i = 0; i < BLOCK; i++)
      odd |= (uint8_t)(((uint8_t)(block[i] - ' ') > '~' - ' ') & (block[i] != '\n') &
                       (block[i] != '\t') & ((block[i] != '\r') | (block[i + 1] != '\n')));
    if (odd)
      break;
  }
  while (count < size && is_plain(text[count]))
    count++;
  return count;
}

void append_glyphs(Buffer *glyphs, const char *text, size_t size) {
  char *out = buffer_extend(glyphs, size);
  if (!out)
    return;
  for (const char *end = text + size; text < end;) {
    size_t plain = is_plain(*text) ? count_plain_bytes(text, (size_t)(end - text)) : 0;
    memcpy(out, text, plain);
    out += plain;
    text += plain;
    if (text < end)
      out += next_glyphs(&text, end, out);
  }
  glyphs->size = (size_t)(out - glyphs->data);
}
