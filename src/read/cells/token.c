#include "read/cells/token.h"

enum { LONGEST_NUMBER = 32 };

/* "5.0" and "05" are both "5". */
static Piece without_padding_zeros(Piece number) {
  size_t whole = number.text[0] == '-';
  while (whole < number.size && is_digit(number.text[whole]))
    whole++;
  Piece fraction = piece_from(number, whole);
  if (whole && is_digit(number.text[whole - 1]) && is_one_of(piece_at(fraction, 0), ".,") &&
      piece_count(fraction, "0") == fraction.size - 1)
    number.size = whole;
  if (number.size == 2 && number.text[0] == '0' && is_digit(number.text[1]))
    return piece_from(number, 1);
  return number;
}

/* NumPy and spreadsheets write 5 as "5.00e+00", and 12 as "1.20e+01". */
static bool has_exponent(Piece number) {
  if (number.size < 5 || number.size > LONGEST_NUMBER)
    return false;
  Piece exponent = piece_from(number, number.size - 4);
  return piece_is(exponent, "e+00") || piece_is(exponent, "e+01");
}

/* Writes "1.20e+01" out as "12.0". `room` takes the result. */
static Piece without_exponent(Piece number, char room[LONGEST_NUMBER]) {
  if (!has_exponent(number))
    return number;
  size_t size = number.size - 4;
  memcpy(room, number.text, size);
  if (number.text[number.size - 1] == '0')
    return (Piece){room, size, number.at};
  if (size == 1)
    room[size++] = '0';
  else if (size > 2 && room[1] == '.')
    memcpy(room + 1, (char[]){room[2], '.'}, 2);
  else
    return number;
  return (Piece){room, size, number.at};
}

static bool is_blank_word(Piece word) {
  return word.size > 1 && !is_digit(word.text[0]) &&
         is_among(word, "-1 null none nan np.nan na nil undefined #f .. -- __");
}

Token token_of(Piece piece) {
  Token token = {.at = piece.at};
  char room[LONGEST_NUMBER];
  if (piece.size > 1)
    piece = without_padding_zeros(without_exponent(piece, room));
  if (is_blank_word(piece))
    piece = piece_of(".");
  memcpy(token.text, piece.text,
         piece.size < sizeof token.text ? piece.size : sizeof token.text - 1);
  return token;
}

void push_token(TokenList *list, Piece piece) {
  if (list->size < MOST_TOKENS)
    PUSH(*list, token_of(piece));
}

void push_each_character(TokenList *list, Piece piece) {
  for (size_t i = 0; i < piece.size && list->size < MOST_TOKENS;) {
    Token token = {piece.at + i, {piece.text[i]}};
    for (size_t size = 1; ++i < piece.size && is_continuation(piece.text[i]) && size < 4;)
      token.text[size++] = piece.text[i];
    PUSH(*list, token);
  }
}

void push_tokens(TokenList *list, Tokens tokens) {
  Token *room = EXTEND(*list, tokens.count);
  if (room)
    memcpy(room, tokens.items, tokens.count * sizeof *room);
}

size_t count_blanks(Tokens tokens) {
  size_t blanks = 0;
  for (size_t i = 0; i < tokens.count; i++)
    blanks += token_is_blank(&tokens.items[i]);
  return blanks;
}

int token_number(const Token *token) {
  const char *text = token->text;
  if (!is_digit(text[0]))
    return -1;
  if (!text[1])
    return text[0] - '0';
  return is_digit(text[1]) && !text[2] ? 10 * (text[0] - '0') + text[1] - '0' : -1;
}

bool token_is_cell(const Token *token) {
  return !token->text[0] || (!token->text[1] && is_cell_glyph(token->text[0])) ||
         token_number(token) >= 0;
}

bool piece_is_cell(Piece piece) {
  if (piece.size > LONGEST_NUMBER)
    return false;
  Token token = token_of(piece);
  return token_is_cell(&token);
}

Digits token_candidates(const Token *token) {
  Digits digits = 0;
  for (const char *glyph = token->text; *glyph; glyph++) {
    if (*glyph < '1' || *glyph > '9' || digits & digit_bit((unsigned)(*glyph - '1')))
      return 0;
    digits |= digit_bit((unsigned)(*glyph - '1'));
  }
  return digits;
}

int token_label(const Token *token) {
  Token number = *token;
  if (is_letter(token->text[0]) && !token->text[1])
    return (token->text[0] | 0x20) - 'a';
  if (is_letter(token->text[0]))
    memmove(number.text, number.text + 1, sizeof number.text - 1);
  return token_number(&number);
}

bool tokens_ascend(Tokens tokens) {
  int start = tokens.count ? token_label(tokens.items) : -1;
  for (size_t i = 1; i < tokens.count; i++)
    if (token_label(&tokens.items[i]) != start + (int)i)
      return false;
  return start == 0 || start == 1;
}

/* Numbers are their own codes, and letters lie above 99. */
unsigned value_code(const Token *token) {
  int number = token_number(token);
  if (number >= 0)
    return (unsigned)number;
  bool is_value = is_letter(token->text[0]) && !token->text[1] && !token_is_blank(token);
  return is_value ? 100 + (unsigned)token->text[0] : 0;
}

bool note_damage(Damage *damage, uint64_t at, const char *format, ...) {
  if (*damage->problem)
    return false;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(damage->problem, sizeof damage->problem, format, arguments);
  va_end(arguments);
  damage->at = at;
  return false;
}
