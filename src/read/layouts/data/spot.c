#include "read/layouts/data/spot.h"

enum { MAX_LINES_TO_KEY = 4, MAX_MATRIX_BYTES = 1 << 15 };

static char peek_at(const Reader *reader, uint64_t *byte) {
  const char *start = lines_at(&reader->lines, *byte), *text = start;
  const char *end = lines_at(&reader->lines, reader->literal.line_end);
  char glyph = GLYPH_NONE;
  while (text < end && glyph == GLYPH_NONE)
    glyph = next_glyph(&text, end);
  *byte += (uint64_t)(text - start);
  return (char)(glyph ? glyph : END_OF_LINE);
}

char spot_peek(const Reader *reader) {
  uint64_t byte = reader->literal.spot.byte;
  return peek_at(reader, &byte);
}

char spot_advance(Reader *reader) {
  reader->literal.spot.place.column++;
  return peek_at(reader, &reader->literal.spot.byte);
}

void spot_enter_line(Literal *literal, Line line) {
  literal->spot = (Spot){{line.mark, 0}, line.mark.offset};
  literal->line_end = line.mark.offset + line.size;
}

bool spot_next_line(Reader *reader) {
  Line line;
  if (!lines_next(&reader->lines, &line))
    return false;
  spot_enter_line(&reader->literal, line);
  return true;
}

/* Digits and dots need no decoding and stop nothing, so long strings of them go at once. */
static void take_plain_run(Reader *reader) {
  Spot *spot = &reader->literal.spot;
  const char *text = lines_at(&reader->lines, spot->byte);
  size_t size = 0;
  while (spot->byte + size < reader->literal.line_end &&
         (is_digit(text[size]) || text[size] == '.'))
    size++;
  buffer_append(&reader->literal.word, text, size);
  spot->byte += size;
  spot->place.column += (uint32_t)size;
}

Piece take_until(Reader *reader, const char *stops) {
  Place place = reader->literal.spot.place;
  reader->literal.word.size = 0;
  for (take_plain_run(reader); !is_one_of(spot_peek(reader), stops); take_plain_run(reader))
    buffer_put(&reader->literal.word, spot_advance(reader));
  return (Piece){buffer_string(&reader->literal.word), reader->literal.word.size, place};
}

static bool is_at_byte(const Reader *reader, char byte) {
  const Literal *literal = &reader->literal;
  return literal->spot.byte < literal->line_end &&
         *lines_at(&reader->lines, literal->spot.byte) == byte;
}

static char take_escape(Reader *reader) {
  char glyph = spot_advance(reader);
  if (glyph == 'n')
    return '\n';
  return is_letter(glyph) ? ' ' : '/';
}

Piece take_string(Reader *reader) {
  bool plain = is_at_byte(reader, spot_peek(reader));
  char quote = spot_advance(reader);
  Place place = reader->literal.spot.place;
  reader->literal.word.size = 0;
  for (take_plain_run(reader); spot_peek(reader) != END_OF_LINE; take_plain_run(reader)) {
    if (plain ? is_at_byte(reader, quote) : spot_peek(reader) == quote)
      break;
    char glyph = spot_advance(reader);
    if (glyph == '\\' && spot_peek(reader) != END_OF_LINE)
      glyph = take_escape(reader);
    buffer_put(&reader->literal.word, glyph);
  }
  spot_advance(reader);
  return (Piece){buffer_string(&reader->literal.word), reader->literal.word.size, place};
}

Piece text_ahead(const Reader *reader) {
  const Spot *spot = &reader->literal.spot;
  uint64_t size = reader->literal.line_end - spot->byte;
  return (Piece){lines_at(&reader->lines, spot->byte), size < 200 ? size : 200, spot->place};
}

static void skip_spaces_ahead(Reader *reader) {
  while (is_space(spot_peek(reader)))
    spot_advance(reader);
}

bool at_object(Reader *reader) {
  Literal *literal = &reader->literal;
  Spot spot = literal->spot;
  uint64_t line_end = literal->line_end;
  Mark cursor = reader->lines.cursor;
  spot_advance(reader);
  skip_spaces_ahead(reader);
  for (unsigned i = 0;
       i < MAX_LINES_TO_KEY && spot_peek(reader) == END_OF_LINE && spot_next_line(reader); i++)
    skip_spaces_ahead(reader);
  bool keyed = is_one_of(spot_peek(reader), "\"'");
  if (keyed)
    take_string(reader);
  skip_spaces_ahead(reader);
  keyed &= spot_peek(reader) == ':';
  literal->spot = spot;
  literal->line_end = line_end;
  reader->lines.cursor = cursor;
  return keyed;
}

bool true_follows(Reader *reader) {
  Literal *literal = &reader->literal;
  Spot spot = literal->spot;
  uint64_t line_end = literal->line_end;
  Mark cursor = reader->lines.cursor;
  bool found = false;
  char last = '\0';
  for (size_t depth = 1; depth && literal->spot.byte - spot.byte < MAX_MATRIX_BYTES;) {
    char glyph = spot_advance(reader);
    if (glyph == END_OF_LINE && !spot_next_line(reader))
      break;
    depth += glyph == '(';
    depth -= glyph == ')';
    found |= depth == 1 && glyph == 'T' && is_one_of(last, "=, ");
    last = glyph;
  }
  literal->spot = spot;
  literal->line_end = line_end;
  reader->lines.cursor = cursor;
  return found;
}
