#include "puzzle/symbols.h"

#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LOWER "abcdefghijklmnopqrstuvwxyz"

const char from_one[] = "123456789" UPPER LOWER, from_one_lower[] = "123456789" LOWER UPPER;
const char from_zero[] = "0123456789" UPPER LOWER, from_zero_lower[] = "0123456789" LOWER UPPER;
const char letters_upper[] = UPPER LOWER, letters_lower[] = LOWER UPPER;

Symbols usual_symbols(Shape shape) {
  return (Symbols){.alphabet = shape.side <= 35 ? from_one : NULL, .first_number = 1};
}

void print_symbol(Buffer *text, Symbols symbols, unsigned digit) {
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
