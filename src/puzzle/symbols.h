/* How a puzzle's digits are spelled. Answers use the same symbols. */
#pragma once

#include "puzzle/grid.h"

typedef struct {
  const char *alphabet; /* a character for each digit, or NULL for numbers */
  uint8_t first_number; /* 0 or 1 */
  bool pencil_marks;    /* the puzzle came as candidates */
  char blank;           /* to be written; 0 for a dot */
} Symbols;

/* Digits and then letters up to 35, and numbers above that. */
Symbols usual_symbols(Shape shape);

/* Is the grid at most 9x9, and spelled with the digits from 1? */
static inline bool has_plain_digits(Symbols symbols, Shape shape) {
  return shape.side <= 9 && (symbols.alphabet ? !memcmp(symbols.alphabet, "123456789", shape.side)
                                              : symbols.first_number);
}

/* As --symbols takes them: "1-9A-G" or "numbers". One more is "numbers from 0". */
void print_symbols_name(Buffer *text, Symbols symbols, Shape shape);

void print_symbol(Buffer *text, Symbols symbols, unsigned digit);

/* Would the blank be read as one of the digits? */
bool blank_is_a_digit(Symbols symbols, Shape shape);

/* The characters that the widest symbol takes. */
static inline unsigned symbol_width(Symbols symbols) { return symbols.alphabet ? 1 : 2; }

/* The alphabets in use, long enough for any side. */
extern const char from_one[], from_one_lower[], from_zero[], from_zero_lower[], letters_upper[],
    letters_lower[];
