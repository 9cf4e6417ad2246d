#include "read/alphabet.h"

#include "read/text/glyphs.h"

bool named_symbols(const char *named, Shape shape, Symbols *symbols) {
  if (!named || !strcmp(named, "numbers")) {
    *symbols = named && shape.side > 9 ? (Symbols){.first_number = 1} : usual_symbols(shape);
    return true;
  }
  *symbols = (Symbols){named, .first_number = 1};
  return strlen(named) == shape.side;
}

bool expand_symbols(const char *text, char symbols[MAX_SIDE + 1]) {
  size_t count = 0;
  memset(symbols, 0, MAX_SIDE + 1);
  for (; *text; text++) {
    char first = *text, last = first;
    if (text[1] == '-' && text[2]) {
      last = text[2];
      text += 2;
    }
    for (char symbol = first;; symbol++) {
      if (!(is_digit(symbol) || is_letter(symbol)) || count == MAX_SIDE || strchr(symbols, symbol))
        return false;
      symbols[count++] = symbol;
      if (symbol == last)
        break;
    }
  }
  return count >= MIN_SIDE;
}
