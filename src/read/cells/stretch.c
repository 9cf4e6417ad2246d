#include "read/cells/stretch.h"

#include "read/cells/sizes.h"

/* Any other character stays in its word, so that a stray one can be named. */
static bool is_in_word(char glyph) {
  return is_cell_glyph(glyph) || (glyph & 0x80) ||
         !is_one_of(glyph, " \t\r\n,;:=\"'`|/\\&#!()[]{}<>");
}

static size_t count_characters(Piece word) {
  return word.size - piece_count_if(word, is_continuation);
}

static void extend(Stretch *stretch, Piece word) {
  stretch->text.size = piece_end(word) - stretch->text.at;
  stretch->cells += stretch->packed ? count_characters(word) : 1;
}

/* The next word, unless a break comes before it. */
static bool next_joined_word(Stretches *stretches, Piece *word) {
  Piece rest = stretches->rest;
  if (!next_word(&rest, is_in_word, word))
    return false;
  for (const char *between = stretches->rest.text; between < word->text; between++)
    if (is_one_of(*between, stretches->breaks))
      return false;
  stretches->rest = rest;
  return true;
}

/* Words of one length are the rows of a grid if there are about as many as they are long, as in
 * "1..4 ..1. .1.. 4..1". More than 16 of them are thirds of rows, such as 27 like "53.". Nine times
 * "123456789" is neither, but one row of a grid of candidates. */
static void join_groups(Stretches *stretches, Stretch *stretch) {
  Stretches ahead = *stretches, last = *stretches;
  Stretch joined = *stretch;
  size_t size = stretch->cells, words = 1, all_candidates = piece_is(stretch->text, "123456789");
  for (Piece word; next_joined_word(&ahead, &word) && count_characters(word) == size; words++) {
    extend(&joined, word);
    all_candidates += piece_is(word, "123456789");
    last = ahead;
  }
  if ((words + 1 >= size && size >= MIN_SIDE && all_candidates < words) || words > 16)
    *stretch = joined;
  else if (words < 3)
    return;
  *stretches = last;
}

/* A count or a rating of two digits next to 81 single ones is not one of them. */
static void drop_number_at_edge(Stretch *stretch) {
  Piece text = stretch->text;
  if (stretch->cells != 82)
    return;
  bool at_front = is_digit(text.text[0]) && is_digit(text.text[1]);
  bool at_back = is_digit(text.text[text.size - 1]) && is_digit(text.text[text.size - 2]);
  if (at_front == at_back)
    return;
  stretch->text = piece_slice(text, at_front ? 2 : 0, text.size - 2);
  stretch->cells--;
}

/* Where 0 is the blank, signs and letters around 81 digits belong to a link or to markup, as in
 * "sudoku-530...079.html". A single one may be a stray cell, unless it is a question mark or
 * the full stop after a solution. */
static Piece without_affixes(Piece word) {
  if (word.size > FEWEST_CELLS && (word.text[0] == '?' || word.text[word.size - 1] == '?') &&
      piece_count(word, "?") == 1 && is_puzzle_size(word.size - 1))
    return piece_slice(word, word.text[0] == '?', word.size - 1);
  if (word.size > FEWEST_CELLS && piece_find(word, ".0") == word.size - 1 &&
      word.text[word.size - 1] == '.' && is_puzzle_size(word.size - 1))
    return piece_slice(word, 0, word.size - 1);
  if (word.size < 83 || word.size > 128 || is_puzzle_size(word.size) ||
      piece_count_if(word, is_digit) != 81)
    return word;
  Piece core = piece_slice(word, piece_find(word, "0123456789"), 81);
  return piece_count_if(core, is_digit) == 81 && piece_count(core, "0") ? core : word;
}

/* The longest run of fields that are cells. Text may stand before and after it. */
static Stretch stretch_of_fields(Piece line, char delimiter) {
  Stretch best = {0}, run = {0};
  bool has_empty_cells = false;
  for (Piece rest = line, before = line, field; next_field(&rest, delimiter, &field);
       before = rest) {
    if (!piece_is_cell(field)) {
      run.cells = 0;
      continue;
    }
    if (!run.cells)
      run = (Stretch){.text = before, .delimiter = delimiter};
    if (!rest.text && !field.size && !has_empty_cells && is_puzzle_size(run.cells))
      break; /* a delimiter after the last cell */
    has_empty_cells |= !field.size;
    extend(&run, field);
    if (run.cells > best.cells)
      best = run;
  }
  return best;
}

/* A few delimiters or quotes part fields, as in `7,"1..4",2.5`. Many part cells: `1,0,0,4,0,...`.
 */
Stretches stretches_of(Piece line) {
  Stretches stretches = {.rest = line, .breaks = ":="};
  size_t delimiters, breaks = strlen(stretches.breaks);
  char delimiter = find_delimiter(line, &delimiters);
  if (delimiters >= LONGEST_ROW && !piece_count(line, "[{("))
    stretches.fields = stretch_of_fields(line, delimiter);
  if (stretches.fields.cells > LONGEST_ROW)
    stretches.rest.size = 0;
  if (piece_count(line, "\"") < 16)
    stretches.breaks[breaks++] = '"';
  if (delimiters && delimiters < 8)
    stretches.breaks[breaks] = delimiter;
  return stretches;
}

bool next_stretch(Stretches *stretches, Stretch *stretch) {
  Piece word;
  if (stretches->fields.cells > LONGEST_ROW) {
    *stretch = stretches->fields;
    stretches->fields.cells = 0;
    return true;
  }
  if (!next_word(&stretches->rest, is_in_word, &word))
    return false;
  word = without_affixes(word);
  *stretch = (Stretch){.text = word, .packed = count_characters(word) > 1 && !piece_is_cell(word)};
  extend(stretch, word);
  if (stretch->packed) {
    if (stretch->cells <= MAX_SIDE)
      join_groups(stretches, stretch);
    return true;
  }
  for (Stretches ahead = *stretches;
       next_joined_word(&ahead, &word) && (count_characters(word) == 1 || piece_is_cell(word));
       *stretches = ahead)
    extend(stretch, word);
  drop_number_at_edge(stretch);
  return true;
}

void split_stretch(const Stretch *stretch, TokenList *cells) {
  Piece rest = stretch->text, cell;
  CLEAR(*cells);
  while (stretch->delimiter ? next_field(&rest, stretch->delimiter, &cell)
                            : next_word(&rest, is_in_word, &cell))
    if (stretch->packed)
      push_each_character(cells, cell);
    else
      push_token(cells, cell);
}

bool split_candidates(Piece word, Token *token) {
  enum { MOST_MARKS = 4 };
  *token = (Token){.at = word.at};
  size_t digits = 0;
  for (size_t i = 0; i < word.size && digits <= 9; i++)
    if (is_digit(word.text[i]))
      token->text[digits++] = word.text[i];
  bool is_row_with_blanks = piece_count(word, "._") || piece_is(word, "-1");
  return word.size - digits <= MOST_MARKS && !is_row_with_blanks && token_candidates(token);
}
