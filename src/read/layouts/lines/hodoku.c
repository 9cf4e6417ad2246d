#include "read/layouts/lines/hodoku.h"

static bool is_hodoku_glyph(char glyph) { return is_digit(glyph) || glyph == '.' || glyph == '+'; }

static bool is_in_code(char glyph) { return !is_space(glyph) && glyph != ','; }

static bool marks_placed_digit(Piece cells, size_t at) {
  return cells.text[at] == '+' && at + 1 < cells.size && is_one_of(cells.text[at + 1], "123456789");
}

static Tokens cell_tokens(Buffer *tokens, Piece cells) {
  tokens->size = 0;
  for (size_t i = 0; i < cells.size; i++)
    if (!marks_placed_digit(cells, i))
      push_token(tokens, piece_slice(cells, i, 1));
  return tokens_from(tokens, 0);
}

/* Reads the cells as a line of pencil marks, less the deleted ones. */
static void accept_candidates(Reader *reader, Origin origin, Tokens cells, Piece deleted) {
  Token marks[729];
  for (size_t i = 0; i < COUNT_OF(marks); i++) {
    const Token *cell = &cells.items[i / 9];
    char digit = (char)('1' + i % 9);
    marks[i] = (Token){cell->place, "."};
    if (token_is_blank(cell) || cell->text[0] == digit)
      marks[i].text[0] = digit;
  }
  for (Piece code; next_word(&deleted, is_in_code, &code);) {
    if (code.size != 3 || piece_count(code, "123456789") != 3) {
      reject(reader, origin, code.place,
             "expected a deleted candidate as its digit, row and column, such as 418");
      return;
    }
    marks[81 * (code.text[1] - '1') + 9 * (code.text[2] - '1') + code.text[0] - '1'].text[0] = '.';
  }
  accept_tokens(reader, origin, (Tokens){marks, COUNT_OF(marks)});
}

/* The field after the cells, if three colons stand before them. */
static bool find_deleted(Piece text, Piece cells, Piece *deleted) {
  size_t start = (size_t)(cells.text - text.text), end = start + cells.size;
  if (piece_trim(text).text[0] != ':' || piece_count(piece_slice(text, 0, start), ":") != 3 ||
      text.text[start - 1] != ':' || end == text.size || text.text[end] != ':')
    return false;
  Piece rest = piece_slice(text, end + 1, text.size - end - 1);
  return next_field(&rest, ':', deleted);
}

bool read_hodoku(Reader *reader, Origin origin, Piece text) {
  if (!memchr(text.text, '+', text.size) && !memchr(text.text, ':', text.size))
    return false;
  Piece rest = text, cells, deleted = {0};
  while (next_word(&rest, is_hodoku_glyph, &cells) && cells.size < 72)
    ;
  if (!cells.size || cells.size > 2 * 81 + 2)
    return false;
  bool in_library = find_deleted(text, cells, &deleted);
  Tokens tokens = cell_tokens(&reader->tokens, cells);
  if (!in_library &&
      (tokens.count != 81 || cells.size != 81 + piece_count(cells, "+") || cells.size == 81))
    return false;
  if (deleted.size && tokens.count == 81)
    accept_candidates(reader, origin, tokens, deleted);
  else
    accept_tokens(reader, origin, tokens);
  return true;
}
