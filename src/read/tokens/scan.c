#include "read/tokens/scan.h"

#include <strings.h>

/* Holds a 49x49 grid with 1700 bytes of markup for each cell. */
enum { MAX_SCAN_BYTES = 4 << 20 };

Scan scan_from_cursor(Lines *lines, Buffer *glyphs) {
  return (Scan){.lines = lines, .glyphs = glyphs, .limit = lines->cursor.offset + MAX_SCAN_BYTES};
}

static bool begin_line(Scan *scan) {
  Line line;
  if (scan->cut || !lines_next(scan->lines, &line))
    return false;
  scan->cut = scan->lines->cursor.offset > scan->limit;
  if (scan->cut)
    return false;
  scan->rest = piece_of_line(scan->glyphs, line);
  return true;
}

char scan_next(Scan *scan) {
  if (!scan->rest.text && !begin_line(scan))
    return SCAN_END;
  Piece rest = scan->rest;
  size_t first = 0;
  while (first < rest.size && is_space(rest.text[first]))
    first++;
  if (first == rest.size) {
    scan->word = piece_slice(rest, first, 0);
    scan->rest.text = NULL;
    return '\n';
  }
  char glyph = rest.text[first];
  size_t end = first + 1;
  while (end < rest.size && ((is_digit(glyph) && is_digit(rest.text[end])) ||
                             (is_letter(glyph) && is_letter(rest.text[end]))))
    end++;
  scan->word = piece_slice(rest, first, end - first);
  scan->rest = piece_slice(rest, end, rest.size - end);
  if (is_digit(glyph))
    return SCAN_NUMBER;
  return (char)(is_letter(glyph) ? SCAN_WORD : glyph);
}

int number_of(Piece digits) {
  int number = 0;
  for (size_t i = 0; i < digits.size; i++)
    number = number > 999 ? 9999 : 10 * number + digits.text[i] - '0';
  return number;
}

bool is_among(Piece word, const char *words) {
  while (*words) {
    size_t size = strcspn(words, " ");
    if (size == word.size && !strncasecmp(words, word.text, size))
      return true;
    words = skip_spaces(words + size);
  }
  return false;
}
