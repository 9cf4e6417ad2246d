#include "read/layouts/lines/words.h"

#include "read/layouts/common/entries.h"
#include "read/tokens/cells.h"

static bool is_in_cell(char glyph) { return !is_space(glyph) && !is_one_of(glyph, ",;|"); }

static bool next_text(Reader *reader, Piece *text) {
  Line line;
  if (!lines_next(&reader->lines, &line) || line.size > 4096)
    return false;
  *text = piece_of_line(&reader->spare, line);
  return true;
}

static bool is_cell_line(Piece text, Token *token) {
  Piece word, other;
  if (!next_word(&text, is_in_cell, &word) || next_word(&text, is_in_cell, &other))
    return false;
  *token = token_of(word);
  return token_is_cell(token) || token_is_glyph(token);
}

/* Longer than the largest grid, a run is cut into 9x9 puzzles. */
static size_t cells_in_first_puzzle(Tokens tokens) {
  size_t large = 0;
  for (size_t i = 0; i < tokens.count; i++)
    large += token_number(&tokens.items[i]) > 9 ||
             (is_letter(tokens.items[i].text[0]) && !token_is_blank(&tokens.items[i]));
  return !large && (tokens.count % 81 == 0 || tokens.count > MAX_CELLS) ? 81 : tokens.count;
}

bool read_cell_lines(Reader *reader) {
  Mark first = reader->lines.cursor, end = first, after_81 = first;
  size_t count = 0, blanks = 0, gaps = 0;
  bool has_gaps = false; /* between its rows */
  Token token;
  reader->tokens.size = 0;
  for (Piece text; count <= MAX_CELLS && next_text(reader, &text);) {
    bool within = count % 81 && (has_gaps || !is_puzzle_size(count));
    if (!piece_trim(text).size && within && !gaps++)
      continue;
    if (!is_cell_line(text, &token))
      break;
    buffer_append(&reader->tokens, &token, sizeof token);
    blanks += token_is_blank(&token);
    has_gaps |= gaps > 0;
    gaps = 0;
    end = reader->lines.cursor;
    after_81 = ++count == 81 ? end : after_81;
  }
  Tokens tokens = tokens_from(&reader->tokens, 0);
  if (tokens.count < 16 || blanks == count || tokens_ascend(tokens) ||
      (!is_puzzle_size(count) && (count < 30 || 5 * blanks < count)))
    return false;
  tokens.count = cells_in_first_puzzle(tokens);
  reader->lines.cursor = tokens.count == 81 ? after_81 : end;
  accept_tokens(reader, origin_since(reader, first, LAYOUT_OTHER), tokens);
  return true;
}

bool read_candidate_line(Reader *reader) {
  Mark first = reader->lines.cursor;
  Piece text;
  size_t several = 0;
  reader->tokens.size = 0;
  if (!next_text(reader, &text))
    return false;
  for (Piece word; next_word(&text, is_in_cell, &word);) {
    Token token = token_of(word.text[0] == 'u' ? piece_slice(word, 1, word.size - 1) : word);
    if (!token_candidates(&token))
      return false;
    several += word.size > 1;
    buffer_append(&reader->tokens, &token, sizeof token);
  }
  Tokens tokens = tokens_from(&reader->tokens, 0);
  if (tokens.count < 78 || tokens.count > 84 || several < 2)
    return false;
  accept_tokens(reader, origin_since(reader, first, LAYOUT_LINE), tokens);
  return true;
}
