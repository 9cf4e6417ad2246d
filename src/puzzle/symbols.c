#include "puzzle/symbols.h"

#include <assert.h>

#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LOWER "abcdefghijklmnopqrstuvwxyz"

const char from_one[] = "123456789" UPPER LOWER, from_one_lower[] = "123456789" LOWER UPPER;
const char from_zero[] = "0123456789" UPPER LOWER, from_zero_lower[] = "0123456789" LOWER UPPER;
const char letters_upper[] = UPPER LOWER, letters_lower[] = LOWER UPPER;

Symbols usual_symbols(Shape shape) {
  if (shape.from_zero)
    return (Symbols){.alphabet = from_zero};
  return (Symbols){.alphabet = shape.side <= 35 ? from_one : NULL, .first_number = 1};
}

void print_symbols_name(Buffer *text, Symbols symbols, Shape shape) {
  const char *alphabet = symbols.alphabet;
  if (!alphabet) {
    buffer_print(text, symbols.first_number ? "numbers" : "numbers from 0");
    return;
  }
  for (unsigned first = 0, last; first < shape.side; first = last + 1) {
    for (last = first; last + 1 < shape.side && alphabet[last + 1] == alphabet[last] + 1;)
      last++;
    buffer_put(text, alphabet[first]);
    if (last > first)
      buffer_printf(text, "-%c", alphabet[last]);
  }
}

void print_symbol(Buffer *text, Symbols symbols, unsigned digit) {
  assert(digit < MAX_SIDE);
  if (symbols.alphabet)
    buffer_put(text, symbols.alphabet[digit]);
  else
    buffer_number(text, digit + symbols.first_number);
}

bool blank_is_a_digit(Symbols symbols, Shape shape) {
  if (symbols.alphabet)
    return memchr(symbols.alphabet, symbols.blank, shape.side);
  return symbols.blank >= '0' + symbols.first_number && symbols.blank <= '9';
}
