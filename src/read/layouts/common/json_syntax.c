#include "read/layouts/common/json_syntax.h"

#include "base/escape.h"
#include "read/tokens/dialect.h"

#include <errno.h>

size_t json_memory_for(char glyph) {
  switch (glyph) {
  case '{':
    return 224;
  case '[':
  case '(':
    return 160;
  case ':':
    return 96;
  case ',':
  case '"':
  case '\'':
    return 48;
  default:
    return 0;
  }
}

json_t *parse_json(Reader *reader, const char *text, size_t size, json_error_t *error) {
  errno = 0; /* jansson does not report every failed allocation, and may drop a character instead */
  json_t *object = json_loadb(text, size, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, error);
  reader->chunk->out_of_memory |= errno == ENOMEM || (!object && !error->text[0]);
  return object;
}

json_t *parse_any_dialect(Reader *reader, Piece text, json_error_t *error) {
  json_t *object = parse_json(reader, text.text, text.size, error);
  if (object || reader->chunk->out_of_memory)
    return object;
  to_strict_json(&reader->spare, text.text, text.size);
  return parse_json(reader, buffer_string(&reader->spare), reader->spare.size, error);
}

void reject_json_syntax(Reader *reader, Origin origin, Spot first, const json_error_t *error) {
  size_t size = origin.end_byte - first.byte;
  const char *text = lines_at(&reader->lines, first.byte);
  Place place = first.place;
  for (size_t at = 0; at + 1 < (size_t)error->position && at + 1 < size; at++)
    if (text[at] == '\n')
      place = (Place){{first.byte + at + 1, place.line.number + 1}, 0};
    else
      place.column += (text[at] & 0xc0) != 0x80;
  reader->problem.size = 0;
  print_visible(&reader->problem, error->text, strlen(error->text));
  reject(reader, origin, place, "not valid JSON: %s", buffer_string(&reader->problem));
}
