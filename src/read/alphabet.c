#include "read/alphabet.h"

#include "read/text/glyphs.h"

bool names_numbers(const char *named) {
  return !strcmp(named, "numbers") || !strcmp(named, "numbers from 0");
}

bool named_symbols(const char *named, Shape shape, Symbols *symbols) {
  if (!named || names_numbers(named)) {
    *symbols = named && shape.side > 9 ? (Symbols){.first_number = !strchr(named, '0')}
                                       : usual_symbols(shape);
    return true;
  }
  *symbols = (Symbols){named, .first_number = 1};
  return strlen(named) == shape.side;
}

Symbols lasting_symbols(Symbols symbols, Shape shape) {
  static const char *const alphabets[] = {from_one,        from_one_lower, from_zero,
                                          from_zero_lower, letters_upper,  letters_lower};
  if (!symbols.alphabet)
    return symbols;
  for (size_t i = 0; i < COUNT_OF(alphabets); i++)
    if (!memcmp(alphabets[i], symbols.alphabet, shape.side)) {
      symbols.alphabet = alphabets[i];
      return symbols;
    }
  return usual_symbols(shape);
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
