#include "read/cells/census.h"

#include "read/alphabet.h"

typedef struct {
  unsigned zeros, digits, upper, lower, long_numbers, signs, crosses;
  int highest_number;
  bool seen[128];
} Census;

static Census take_census(Tokens tokens) {
  Census census = {0};
  for (const Token *token = tokens.items; token < tokens.items + tokens.count; token++) {
    char glyph = token->text[0];
    int number = token_number(token);
    census.highest_number = number > census.highest_number ? number : census.highest_number;
    census.long_numbers += number > 9;
    if (!token_is_glyph(token))
      continue;
    census.seen[glyph & 0x7f] = true;
    census.zeros += glyph == '0';
    census.digits += number > 0;
    census.signs += !glyph || is_blank_sign(glyph);
    if (glyph == 'x' || glyph == 'X')
      census.crosses++;
    else if (is_lower(glyph))
      census.lower++;
    else if (is_letter(glyph))
      census.upper++;
  }
  return census;
}

/* A digit occurs at most `side` times, and an alphabet with 0 ends one symbol earlier. So 12 zeros
 * in a 16x16 without G are values, and 100 are blanks. */
static bool zero_is_a_value(const Census *census, Shape shape, bool has_top_symbol) {
  if (!census->zeros || has_top_symbol)
    return false;
  return census->zeros <= shape.side + (census->signs ? shape.side : 0);
}

/* With more than 26 letters both cases are in use, and upper case comes first. */
static const char *choose_alphabet(const Census *census, Shape shape) {
  bool letters_only = !census->digits && census->upper + census->lower;
  bool lower = census->lower > census->upper && shape.side <= (letters_only ? 26U : 36U);
  if (letters_only)
    return lower ? letters_lower : letters_upper;
  char top = from_one[shape.side - 1];
  bool has_top = census->seen[(int)top] || (shape.side <= 35 && census->seen[top | 0x20]);
  if (zero_is_a_value(census, shape, has_top))
    return lower ? from_zero_lower : from_zero;
  return lower ? from_one_lower : from_one;
}

static bool are_packed(Tokens tokens) {
  return tokens.items[1].at == tokens.items[0].at + 1 && tokens.items->text[0];
}

static Symbols guess_symbols(Tokens tokens, Shape shape) {
  if (shape.side <= 9)
    return usual_symbols(shape);
  Census census = take_census(tokens);
  unsigned letters = census.upper + census.lower;
  if (census.long_numbers > letters || (!letters && !are_packed(tokens)))
    return (Symbols){
        .first_number = !zero_is_a_value(&census, shape, census.highest_number >= (int)shape.side)};
  return (Symbols){choose_alphabet(&census, shape), .first_number = 1};
}

/* Beside another kind of blank and without the top digit, zeros that keep out of each other's rows,
 * columns and boxes behave as a value does. Returns how many there are, or else 0. */
static unsigned count_zeros_as_values(Tokens tokens, Shape shape) {
  unsigned units = 0, zeros = 0;
  bool other_blanks = false;
  for (unsigned cell = 0; cell < tokens.count; cell++) {
    int number = token_number(&tokens.items[cell]);
    if (number >= (int)shape.side)
      return 0;
    other_blanks |= number && token_is_blank(&tokens.items[cell]);
    if (number)
      continue;
    unsigned row = cell / shape.side, column = cell % shape.side;
    unsigned box = row - row % shape.box_height + column / shape.box_width;
    unsigned own = 1U << row | 1U << (9 + column) | 1U << (18 + box);
    if (units & own)
      return 0;
    units |= own;
    zeros++;
  }
  return other_blanks ? zeros : 0;
}

bool choose_symbols(Tokens tokens, Shape shape, const char *named, Symbols *symbols,
                    Damage *damage) {
  if (named)
    return named_symbols(named, shape, symbols) ||
           note_damage(damage, tokens.items->at,
                       "a %ux%u puzzle needs %u symbols, but --symbols names %zu", shape.side,
                       shape.side, shape.side, strlen(named));
  unsigned zeros = shape.side <= 9 ? count_zeros_as_values(tokens, shape) : 0;
  if (zeros == 1) /* which may be a slip */
    return note_damage(damage, tokens.items->at,
                       "0 stands beside another kind of blank, and there is no %u: pass --symbols "
                       "0-%u if 0 is a value, or --symbols 1-%u if it is a blank",
                       shape.side, shape.side - 1, shape.side);
  *symbols = zeros ? (Symbols){from_zero, .first_number = 1} : guess_symbols(tokens, shape);
  return true;
}

Digits symbol_digits(const Token *token, Shape shape, Symbols symbols) {
  char glyph = token->text[0];
  if (!symbols.alphabet) {
    int digit = token_number(token) - symbols.first_number;
    if (digit >= 0 && digit < (int)shape.side)
      return digit_bit((unsigned)digit);
  } else if (glyph && token_is_glyph(token)) {
    const char *found = memchr(symbols.alphabet, glyph, shape.side);
    if (!found && is_letter(glyph) && shape.side <= 26)
      found = memchr(symbols.alphabet, glyph ^ 0x20, shape.side);
    if (found)
      return digit_bit((unsigned)(found - symbols.alphabet));
  }
  return token_is_blank(token) ? all_digits(shape) : 0;
}
