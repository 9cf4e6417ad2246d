#include "read/tokens/evidence.h"

#include "read/tokens/cells.h"

enum { GLYPHS = 128, NO_VALUE = 0 };

static char commonest(Tokens tokens, bool (*counts_in)(const Token *), size_t *count) {
  size_t counts[GLYPHS] = {0}, best = 0;
  for (const Token *token = tokens.items; token < tokens.items + tokens.count; token++) {
    size_t glyph = token->text[0] & 0x7f;
    counts[glyph] += counts_in(token);
    if (counts[glyph] > counts[best])
      best = glyph;
  }
  *count = counts[best];
  return (char)best;
}

char commonest_blank(Tokens tokens, size_t *count) {
  return commonest(tokens, token_is_blank, count);
}

static bool is_any_sign(const Token *token) {
  return token_is_glyph(token) && token_number(token) <= 0;
}

/* A glyph that fills a third of the cells is meant as the blank, even if it is none of ours. */
static char intended_blank(Tokens tokens, size_t *count) {
  char blank = commonest(tokens, is_any_sign, count);
  if (3 * *count >= tokens.count)
    return blank;
  return commonest_blank(tokens, count);
}

/* A number stands for itself and a letter for its capital. Where blanks abound, any letters may be
 * the values, as in a word puzzle. */
static size_t value_of(const Token *token, size_t side, bool any_letter) {
  int number = token_number(token);
  if (number == 0 && side > 9)
    return GLYPHS - 1;
  if (number >= 0)
    return (size_t)number <= side ? (size_t)number : NO_VALUE;
  if (!token_is_glyph(token) || !is_letter(token->text[0]))
    return NO_VALUE;
  bool in_alphabet = side > 9 && (size_t)token_label(token) < side;
  return any_letter || in_alphabet ? (size_t)(token->text[0] & (side > 26 ? 0x7f : 0x5f))
                                   : NO_VALUE;
}

/* Letters without a number, strewn among dots, and not a word before a row of them. */
static bool is_word_puzzle(Tokens tokens) {
  size_t dots = 0, runs = 0;
  for (size_t i = 0; i < tokens.count; i++) {
    if (token_number(&tokens.items[i]) > 0)
      return false;
    dots += tokens.items[i].text[0] == '.';
    runs += tokens.items[i].text[0] == '.' && (!i || tokens.items[i - 1].text[0] != '.');
  }
  return 3 * dots >= tokens.count && runs > tokens.count / 16 + 1;
}

void weigh_cells(Evidence *evidence, Tokens tokens, size_t side) {
  size_t blanks, seen[GLYPHS] = {0}, kinds = 0;
  size_t rows = tokens.count > side + 2 ? (tokens.count + side - 1) / side : 1;
  char blank = intended_blank(tokens, &blanks);
  bool any_letter = is_word_puzzle(tokens);
  evidence->cells += tokens.count;
  for (const Token *token = tokens.items; token < tokens.items + tokens.count; token++) {
    size_t value = value_of(token, side, any_letter);
    bool candidates = side == 9 && !blanks && !token_is_glyph(token) && token_candidates(token);
    if (token_is_glyph(token) && (token->text[0] == blank || !token->text[0]))
      evidence->blanks++;
    else if (!candidates && (value == NO_VALUE || (!seen[value] && ++kinds > side)))
      evidence->strays++;
    else if (!candidates && ++seen[value] > rows)
      ++*(is_letter(token->text[0]) ? &evidence->strays : &evidence->repeats);
    else
      evidence->values++;
  }
}

bool shows_puzzle(Evidence evidence, bool nearly_whole) {
  size_t misfits = evidence.strays + evidence.repeats;
  if (nearly_whole)
    return 3 * misfits <= evidence.values;
  return 4 * evidence.blanks >= evidence.cells && evidence.values >= 2 &&
         10 * evidence.values >= evidence.cells && 6 * misfits <= evidence.values;
}

static bool shows_side(Tokens tokens, size_t side) {
  Evidence evidence = {0};
  weigh_cells(&evidence, tokens, side);
  bool nearly_whole = tokens.count + 2 >= side * side && tokens.count <= side * side + 2;
  if (nearly_whole && evidence.strays && 4 * evidence.blanks >= evidence.cells)
    evidence.strays--; /* the damage itself, which outweighs the few givens of a small puzzle */
  return evidence.values && (nearly_whole || side >= 9) && shows_puzzle(evidence, nearly_whole);
}

bool line_shows_puzzle(Tokens tokens) {
  size_t side = MIN_SIDE;
  while (side < MAX_SIDE && side * (side + 1) < tokens.count)
    side++;
  return shows_side(tokens, 9) || (is_puzzle_size(side * side) && shows_side(tokens, side)) ||
         (tokens.count > 100 && shows_side(tokens, side < 16   ? 16
                                                   : side < 25 ? 25
                                                               : MAX_SIDE));
}
