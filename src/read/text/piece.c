#include "read/text/piece.h"

#include <strings.h>

static Piece without_edges(Piece piece, bool (*goes)(char)) {
  size_t first = 0, end = piece.size;
  while (first < end && goes(piece.text[first]))
    first++;
  while (first < end && goes(piece.text[end - 1]))
    end--;
  return piece_slice(piece, first, end - first);
}

static bool is_white_or_quote(char glyph) { return is_white(glyph) || is_quote(glyph); }

Piece piece_trim(Piece piece) { return without_edges(piece, is_white); }

Piece piece_unquote(Piece piece) { return without_edges(piece, is_white_or_quote); }

bool piece_equals(Piece piece, const char *text) {
  return piece.size == strlen(text) && !memcmp(piece.text, text, piece.size);
}

bool piece_is(Piece piece, const char *text) {
  return piece.size == strlen(text) && piece_begins(piece, text);
}

bool piece_begins(Piece piece, const char *text) {
  size_t size = strlen(text);
  return piece.size >= size && (piece.text[0] | 0x20) == (text[0] | 0x20) &&
         !strncasecmp(piece.text, text, size);
}

bool piece_has(Piece piece, const char *text) {
  for (size_t size = strlen(text), at = 0; at + size <= piece.size; at++)
    if ((piece.text[at] | 0x20) == (*text | 0x20) && !strncasecmp(piece.text + at, text, size))
      return true;
  return false;
}

bool is_among(Piece word, const char *list) {
  if (!word.size)
    return false;
  for (const char *item = list; *item;) {
    const char *end = strchrnul(item, ' ');
    if ((size_t)(end - item) == word.size && !strncasecmp(item, word.text, word.size))
      return true;
    item = end + (*end != '\0');
  }
  return false;
}

bool is_misspelling(Piece typed, Piece meant) {
  size_t shorter = typed.size < meant.size ? typed.size : meant.size, front = 0, back = 0;
  while (front < shorter && (typed.text[front] | 0x20) == meant.text[front])
    front++;
  while (front + back < shorter &&
         (typed.text[typed.size - 1 - back] | 0x20) == meant.text[meant.size - 1 - back])
    back++;
  size_t typed_left = typed.size - front - back, meant_left = meant.size - front - back;
  bool swapped = typed_left == 2 && meant_left == 2 &&
                 (typed.text[front] | 0x20) == meant.text[front + 1] &&
                 (typed.text[front + 1] | 0x20) == meant.text[front];
  return swapped || (typed_left <= 1 && meant_left <= 1);
}

/* A bit for each ASCII glyph. */
typedef struct {
  uint64_t bits[2];
} GlyphSet;

static GlyphSet set_of(const char *glyphs) {
  GlyphSet set = {{0}};
  for (; *glyphs; glyphs++)
    set.bits[*glyphs >> 6 & 1] |= (uint64_t)1 << (*glyphs & 63);
  return set;
}

static bool set_has(const GlyphSet *set, char glyph) {
  return !(glyph & 0x80) && set->bits[glyph >> 6] >> (glyph & 63) & 1;
}

size_t piece_count(Piece piece, const char *set) {
  GlyphSet wanted = set_of(set);
  size_t count = 0;
  for (size_t i = 0; i < piece.size; i++)
    count += set_has(&wanted, piece.text[i]);
  return count;
}

size_t piece_count_if(Piece piece, bool (*passes)(char)) {
  size_t count = 0;
  for (size_t i = 0; i < piece.size; i++)
    count += passes(piece.text[i]);
  return count;
}

size_t piece_find(Piece piece, const char *set) {
  GlyphSet wanted = set_of(set);
  size_t at = 0;
  while (at < piece.size && !set_has(&wanted, piece.text[at]))
    at++;
  return at;
}

size_t piece_span(Piece piece, const char *set) {
  size_t size = 0;
  while (is_one_of(piece_at(piece, size), set))
    size++;
  return size;
}

Piece piece_take(Piece *rest, size_t size) {
  assert(size <= rest->size);
  Piece taken = piece_slice(*rest, 0, size);
  *rest = piece_from(*rest, size);
  return taken;
}

Piece piece_take_until(Piece *rest, char separator) {
  const char *end = memchr(rest->text, separator, rest->size);
  return piece_take(rest, end ? (size_t)(end - rest->text) : rest->size);
}

Piece piece_take_field(Piece *rest, char separator) {
  piece_take(rest, rest->size > 0);
  return piece_take_until(rest, separator);
}

bool next_word(Piece *rest, bool (*belongs)(char), Piece *word) {
  size_t first = 0;
  while (first < rest->size && !belongs(rest->text[first]))
    first++;
  size_t end = first;
  while (end < rest->size && belongs(rest->text[end]))
    end++;
  *word = piece_slice(*rest, first, end - first);
  *rest = piece_from(*rest, end);
  return word->size;
}

int piece_number(Piece digits) {
  int number = 0;
  if (!digits.size || digits.size > 9)
    return -1;
  for (size_t i = 0; i < digits.size; i++) {
    if (!is_digit(digits.text[i]))
      return -1;
    number = 10 * number + digits.text[i] - '0';
  }
  return number;
}

char find_delimiter(Piece line, size_t *count) {
  size_t tabs = 0, semicolons = 0, commas = 0;
  bool quoted = false;
  for (size_t i = 0; i < line.size; i++) {
    quoted ^= line.text[i] == '"';
    tabs += !quoted && line.text[i] == '\t';
    semicolons += !quoted && line.text[i] == ';';
    commas += !quoted && line.text[i] == ',';
  }
  *count = tabs > semicolons ? tabs : semicolons;
  bool commas_are_decimal = semicolons && commas == semicolons + 1; /* as in "5,0;3,0" */
  if (commas <= *count || commas_are_decimal)
    return tabs >= semicolons ? '\t' : ';';
  *count = commas;
  return ',';
}

bool next_field(Piece *rest, char delimiter, Piece *field) {
  if (!rest->text)
    return false;
  size_t end = 0;
  for (bool quoted = false; end < rest->size && (quoted || rest->text[end] != delimiter); end++)
    quoted ^= rest->text[end] == '"';
  *field = piece_trim(piece_slice(*rest, 0, end));
  bool ends_in_own_quote = field->size > 4 && !memcmp(field->text + field->size - 3, "\"\"\"", 3);
  *field = ends_in_own_quote ? piece_slice(*field, 1, field->size - 2) : piece_unquote(*field);
  *rest = end < rest->size ? piece_from(*rest, end + 1) : (Piece){0};
  return true;
}
