#include "read/tokens/token.h"

#include <strings.h>

enum { LONGEST_NUMBER = 32 };

static bool is_space_or_quote(char glyph) {
  return is_space(glyph) || glyph == '"' || glyph == '\'';
}

Piece piece_trim(Piece piece) {
  size_t first = 0, end = piece.size;
  while (first < end && is_space_or_quote(piece.text[first]))
    first++;
  while (first < end && is_space_or_quote(piece.text[end - 1]))
    end--;
  return piece_slice(piece, first, end - first);
}

bool piece_is(Piece piece, const char *word) {
  return piece.size == strlen(word) && !strncasecmp(piece.text, word, piece.size);
}

bool piece_has(Piece piece, const char *word) {
  for (size_t size = strlen(word), at = 0; at + size <= piece.size; at++)
    if ((piece.text[at] | 0x20) == (*word | 0x20) && !strncasecmp(piece.text + at, word, size))
      return true;
  return false;
}

size_t piece_count(Piece piece, const char *glyphs) {
  bool wanted[128] = {0};
  size_t count = 0;
  for (; *glyphs; glyphs++)
    wanted[*glyphs & 0x7f] = true;
  for (size_t i = 0; i < piece.size; i++)
    count += wanted[piece.text[i] & 0x7f];
  return count;
}

bool next_word(Piece *rest, bool (*belongs)(char), Piece *word) {
  size_t first = 0;
  while (first < rest->size && !belongs(rest->text[first]))
    first++;
  size_t end = first;
  while (end < rest->size && belongs(rest->text[end]))
    end++;
  *word = piece_slice(*rest, first, end - first);
  *rest = piece_slice(*rest, end, rest->size - end);
  return word->size;
}

char find_delimiter(Piece line, size_t *count) {
  static const char delimiters[] = "\t;,"; /* in a tie, commas are more likely decimal */
  size_t counts[3] = {0}, best = 0;
  bool quoted = false;
  for (size_t i = 0; i < line.size; i++) {
    quoted ^= line.text[i] == '"';
    if (!quoted && is_delimiter(line.text[i]))
      counts[strchr(delimiters, line.text[i]) - delimiters]++;
  }
  for (size_t i = 1; i < COUNT_OF(counts); i++)
    if (counts[i] > counts[best])
      best = i;
  if (best == 2 && counts[1] + 1 == counts[2]) /* 5,0;3,0 */
    best = counts[1] ? 1 : 2;
  *count = counts[best];
  return delimiters[best];
}

bool next_field(Piece *rest, char delimiter, Piece *field) {
  if (!rest->text)
    return false;
  size_t end = 0;
  for (bool quoted = false; end < rest->size && (quoted || rest->text[end] != delimiter); end++)
    quoted ^= rest->text[end] == '"';
  *field = piece_trim(piece_slice(*rest, 0, end));
  *rest = end < rest->size ? piece_slice(*rest, end + 1, rest->size - end - 1) : (Piece){0};
  return true;
}

static Piece without_padding_zeros(Piece number) {
  size_t whole = number.text[0] == '-';
  while (whole < number.size && is_digit(number.text[whole]))
    whole++;
  Piece fraction = piece_slice(number, whole, number.size - whole);
  if (whole && is_digit(number.text[whole - 1]) && fraction.size &&
      is_one_of(fraction.text[0], ".,") && piece_count(fraction, "0") == fraction.size - 1)
    number.size = whole;
  if (number.size == 2 && number.text[0] == '0' && is_digit(number.text[1]))
    return (Piece){number.text + 1, 1, number.place};
  return number;
}

bool has_exponent(Piece number) {
  return number.size >= 5 && piece_has(piece_slice(number, number.size - 4, 3), "e+0") &&
         is_one_of(number.text[number.size - 1], "01");
}

/* Writes "1.20e+01" out as "12.0". `room` takes the result. */
static Piece without_exponent(Piece number, char room[LONGEST_NUMBER]) {
  if (!has_exponent(number) || number.size > LONGEST_NUMBER)
    return number;
  size_t size = number.size - 4;
  memcpy(room, number.text, size);
  if (number.text[number.size - 1] == '0')
    return (Piece){room, size, number.place};
  if (size == 1)
    room[size++] = '0';
  else if (size > 2 && room[1] == '.')
    memcpy(room + 1, (char[]){room[2], '.'}, 2);
  else
    return number;
  return (Piece){room, size, number.place};
}

Token token_of(Piece piece) {
  static const char *const blanks[] = {"-1", "null", "none", "nan", "na", "nil", "..", "--", "__"};
  Token token = {.place = piece.place};
  char room[LONGEST_NUMBER];
  if (piece.size == 1 && piece.text[0] == '?')
    return (Token){piece.place, "."};
  if (piece.size > 1) {
    piece = without_padding_zeros(without_exponent(piece, room));
    for (size_t i = 0; piece.size > 1 && piece.size <= 4 && i < COUNT_OF(blanks); i++)
      if (piece_is(piece, blanks[i]))
        return (Token){piece.place, "."};
  }
  memcpy(token.text, piece.text,
         piece.size < sizeof token.text ? piece.size : sizeof token.text - 1);
  return token;
}

void push_token(Buffer *tokens, Piece piece) {
  Token token = token_of(piece);
  buffer_append(tokens, &token, sizeof token);
}

void push_each_glyph(Buffer *tokens, Piece piece) {
  Token *room = buffer_extend(tokens, piece.size * sizeof *room);
  for (size_t i = 0; room && i < piece.size; i++)
    room[i] = (Token){piece_slice(piece, i, 1).place, {piece.text[i]}};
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
  return token_is_blank(token) || (!token->text[1] && is_cell_glyph(token->text[0])) ||
         token_number(token) >= 0;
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
  if (is_letter(token->text[0])) /* r1 */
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
