#include "read/formats/percent.h"

#include <ctype.h>
#include <stdlib.h>

char take_unescaped(Piece *rest, int times) {
  char character = piece_at(*rest, 0);
  piece_take(rest, rest->size > 0);
  for (; times && character == '%'; times--) {
    char hex[] = {piece_at(*rest, 0), piece_at(*rest, 1), '\0'};
    if (!isxdigit((uint8_t)hex[0]) || !isxdigit((uint8_t)hex[1]))
      break;
    character = (char)strtol(hex, NULL, 16);
    piece_take(rest, 2);
  }
  return character;
}
