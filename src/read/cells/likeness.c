#include "read/cells/likeness.h"

#include "read/cells/sizes.h"

static char commonest(Tokens tokens, bool (*counts_in)(const Token *), size_t *count) {
  uint32_t counts[UINT8_MAX + 1] = {0};
  uint8_t best = 0;
  for (const Token *token = tokens.items; token < tokens.items + tokens.count; token++) {
    uint8_t glyph = (uint8_t)token->text[0];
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
  return (token_is_glyph(token) || is_continuation(token->text[1])) && token_number(token) <= 0;
}

/* A sign that fills a third of the cells is meant as the blank, even if it is none of ours. */
static char intended_blank(Tokens tokens, size_t *count) {
  char blank = commonest(tokens, is_any_sign, count);
  if (3 * *count >= tokens.count)
    return blank;
  return commonest_blank(tokens, count);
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

typedef struct {
  size_t side;
  const char *symbols; /* that the user named, or NULL */
  bool any_letter;
  char blank;
} Alphabet;

/* As value_code, but 0 for what is no value of this alphabet. */
static unsigned code_within(const Token *token, const Alphabet *alphabet) {
  char glyph = token->text[0];
  int number = token_number(token);
  if (number == 0 && alphabet->side > 9) /* a large grid may count from 0 */
    return VALUE_CODES - 1;
  if (number >= 0)
    return (size_t)number <= alphabet->side ? (unsigned)number : 0;
  if (!token_is_glyph(token) || !is_letter(glyph))
    return 0;
  bool fits = alphabet->any_letter ||
              (alphabet->side > 9 && (size_t)token_label(token) < alphabet->side) ||
              (alphabet->symbols && strcasestr(alphabet->symbols, token->text));
  bool needs_both_cases = alphabet->side > 26;
  return fits ? 100 + (unsigned)(needs_both_cases ? glyph : glyph & ~0x20) : 0;
}

/* The letter O is a slip for 0 so often that it is weighed as that. */
static bool is_meant_as_blank(const Token *token, const Alphabet *alphabet) {
  char glyph = token->text[0];
  return is_any_sign(token) && (!glyph || glyph == alphabet->blank ||
                                (is_one_of(glyph, "Oo0") && is_one_of(alphabet->blank, "Oo0")));
}

void weigh_cells(Evidence *evidence, Tokens tokens, size_t side, const char *symbols) {
  size_t blanks, kinds = 0;
  uint16_t seen[VALUE_CODES] = {0};
  size_t rows = tokens.count > side + 2 ? (tokens.count + side - 1) / side : 1;
  Alphabet alphabet = {side, symbols, is_word_puzzle(tokens), intended_blank(tokens, &blanks)};
  evidence->cells += tokens.count;
  for (const Token *token = tokens.items; token < tokens.items + tokens.count; token++) {
    unsigned code = code_within(token, &alphabet);
    bool lists_candidates =
        side == 9 && !blanks && !token_is_glyph(token) && token_candidates(token);
    if (is_meant_as_blank(token, &alphabet))
      evidence->blanks++;
    else if (!lists_candidates && (!code || (!seen[code] && ++kinds > side)))
      evidence->strays++;
    else if (!lists_candidates && ++seen[code] > rows)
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

static bool resembles_side(Tokens tokens, size_t side, const char *symbols) {
  enum { SHORTEST_PART = 20 }; /* a time such as 20240115093000 is shorter */
  bool nearly_whole = tokens.count + 2 >= side * side && tokens.count <= side * side + 2;
  if (!nearly_whole && (side < 9 || tokens.count < SHORTEST_PART))
    return false;
  Evidence evidence = {0};
  weigh_cells(&evidence, tokens, side, symbols);
  if (nearly_whole && evidence.strays && 4 * evidence.blanks >= evidence.cells)
    evidence.strays--; /* the damage itself, which outweighs the few givens of a small puzzle */
  return evidence.values && shows_puzzle(evidence, nearly_whole);
}

bool resembles_puzzle(Tokens tokens, const char *symbols) {
  size_t nearest = MIN_SIDE;
  while (nearest < MAX_SIDE && nearest * (nearest + 1) < tokens.count)
    nearest++;
  bool may_be_whole = is_puzzle_size(nearest * nearest) || tokens.count == nearest * nearest;
  size_t usual_large = nearest < 16 ? 16 : nearest < 25 ? 25 : MAX_SIDE;
  return resembles_side(tokens, 9, symbols) ||
         (may_be_whole && resembles_side(tokens, nearest, symbols)) ||
         (tokens.count > 100 && resembles_side(tokens, usual_large, symbols));
}

const char rounded_by_spreadsheet[] = "a spreadsheet has rounded these digits to a number; format "
                                      "the column as text, and take the data in again";

/* 81 digits, less up to 20 leading zeros, have an exponent from 60 to 80. */
bool has_rounded_number(Piece text) {
  for (size_t at = 0; (at += piece_find(piece_from(text, at), "+")) < text.size; at++) {
    Piece rest = piece_from(text, at), exponent;
    if (at >= 2 && is_digit(text.text[at - 2]) && (text.text[at - 1] | 0x20) == 'e' &&
        next_word(&rest, is_digit, &exponent) && piece_number(exponent) >= 60 &&
        piece_number(exponent) <= 80)
      return true;
  }
  return false;
}

bool has_repeated_value(Tokens tokens) {
  bool seen[VALUE_CODES] = {false};
  for (size_t i = 0; i < tokens.count; i++) {
    unsigned code = value_code(&tokens.items[i]);
    if (code && seen[code])
      return true;
    seen[code] = true;
  }
  return false;
}

bool could_begin_puzzle(Tokens cells, Shape shape) {
  return cells.count < shape.cells && !has_clash(cells, shape);
}

bool has_clash(Tokens cells, Shape shape) {
  uint64_t rows[VALUE_CODES] = {0}, columns[VALUE_CODES] = {0}, boxes[VALUE_CODES] = {0};
  assert(cells.count <= shape.cells && shape.side <= 64);
  for (unsigned cell = 0; cell < cells.count; cell++) {
    const Token *token = &cells.items[cell];
    unsigned code = shape.side == 9 && !token_is_glyph(token) ? 0 : value_code(token);
    unsigned row = cell / shape.side, column = cell % shape.side;
    unsigned box = row - row % shape.box_height + column / shape.box_width;
    if (code && (rows[code] >> row | columns[code] >> column | boxes[code] >> box) & 1)
      return true;
    rows[code] |= (uint64_t)1 << row;
    columns[code] |= (uint64_t)1 << column;
    boxes[code] |= (uint64_t)1 << box;
  }
  return false;
}

bool fit_small_puzzle(Tokens tokens) {
  int side = tokens.count == 16 ? 4 : tokens.count == 36 ? 6 : 0;
  for (const Token *token = tokens.items; side && token < tokens.items + tokens.count; token++)
    if (!token_is_blank(token) && (token_number(token) < 0 || token_number(token) > side))
      return false;
  return side;
}

void count_small_puzzle(SmallPuzzles *count, Tokens row) {
  count->rows++;
  if (!fit_small_puzzle(row))
    return;
  count->width = row.count;
  count->fitting++;
  count->repeating += has_repeated_value(row);
}

/* A row of a large grid repeats no value, and sooner or later has a large one. */
bool are_small_puzzles(SmallPuzzles count) {
  return count.fitting && 2 * count.fitting >= count.rows &&
         (count.repeating || count.rows < count.width - 1);
}
