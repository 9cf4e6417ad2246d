#include "read/cells/hodoku.h"

#include "read/cells/sizes.h"

static bool is_hodoku_glyph(char glyph) { return is_digit(glyph) || glyph == '.' || glyph == '+'; }

static void push_cells(TokenList *cells, Piece word) {
  for (size_t i = 0; i < word.size; i++)
    if (word.text[i] != '+' || !is_one_of(piece_at(word, i + 1), "123456789"))
      push_token(cells, piece_slice(word, i, 1));
}

/* Turns 81 cells into a line of pencil marks, less the deleted ones. */
static void delete_candidates(TokenList *cells, Piece deleted, Damage *damage) {
  if (!EXTEND(*cells, PENCIL_MARKS - 81))
    return;
  for (size_t i = PENCIL_MARKS; i--;) {
    Token cell = cells->items[i / 9];
    char digit = (char)('1' + i % 9);
    bool allowed = token_is_blank(&cell) || cell.text[0] == digit;
    cells->items[i] = (Token){cell.at, {(char)(allowed ? digit : '.')}};
  }
  for (Piece code; next_word(&deleted, is_cell_glyph, &code);)
    if (code.size == 3 && piece_count(code, "123456789") == 3)
      cells->items[81 * (code.text[1] - '1') + 9 * (code.text[2] - '1') + code.text[0] - '1']
          .text[0] = '.';
    else
      note_damage(damage, code.at,
                  "expected a deleted candidate as its digit, row and column, such as 418");
}

bool split_hodoku(Piece line, TokenList *cells, Damage *damage) {
  enum { SHORTEST = 72, LONGEST = 2 * 81 + 2 };
  if (!memchr(line.text, '+', line.size) && piece_at(line, 0) != ':')
    return false;
  Piece after = line, word, deleted;
  while (next_word(&after, is_hodoku_glyph, &word) && word.size < SHORTEST)
    continue;
  if (!word.size || word.size > LONGEST)
    return false;
  Piece before = piece_slice(line, 0, word.at - line.at);
  bool in_library =
      line.text[0] == ':' && piece_count(before, ":") == 3 && piece_at(after, 0) == ':';
  CLEAR(*cells);
  push_cells(cells, word);
  if (!in_library) /* then every plus has to mark a digit, and be no blank */
    return cells->size == 81 && word.size > 81 && word.size == 81 + piece_count(word, "+");
  after = piece_from(after, 1);
  if (next_field(&after, ':', &deleted) && deleted.size && cells->size == 81)
    delete_candidates(cells, deleted, damage);
  return true;
}
