#include "read/tokens/stretch.h"

#include "read/tokens/cells.h"

typedef struct {
  Piece rest;
  char breaks[5]; /* the glyphs between two words that end a stretch */
} WordCursor;

static bool is_single_cell(Piece word) {
  if (word.size > 4 && !has_exponent(word)) /* "null" and "12.0" are the longest */
    return false;
  Token token = token_of(word);
  return token_is_cell(&token);
}

static void count_cell(Stretch *stretch, Piece cell) {
  Token token = token_of(cell);
  stretch->cells++;
  if (token_is_blank(&token))
    stretch->blanks++;
  else
    stretch->letters += !is_digit(token.text[0]);
}

static void extend(Stretch *stretch, Piece word) {
  stretch->piece.size = (size_t)(word.text + word.size - stretch->piece.text);
  if (!stretch->packed)
    count_cell(stretch, word);
  for (size_t i = 0; stretch->packed && i < word.size; i++) {
    bool blank = is_usual_blank(word.text[i]);
    stretch->cells++;
    stretch->blanks += blank;
    stretch->letters += !blank && !is_digit(word.text[i]);
  }
}

static bool next_joined_word(WordCursor *cursor, Piece *word) {
  Piece rest = cursor->rest;
  if (!next_word(&rest, is_cell_glyph, word))
    return false;
  for (const char *between = cursor->rest.text; between < word->text; between++)
    if (is_one_of(*between, cursor->breaks))
      return false;
  cursor->rest = rest;
  return true;
}

static bool is_candidate_list(Piece word) {
  Token token = token_of(word);
  return token_candidates(&token) && word.text[0] == '1' && word.text[word.size - 1] == '9';
}

/* WordCursor of one length are rows, or thirds of rows, if there are as many as that takes. "1..4
 * ..1. .1.. 4..1" is four rows; over 16 words, as 27 like "53.", are thirds. */
static void join_groups(WordCursor *cursor, Stretch *stretch) {
  WordCursor ahead = *cursor, last = *cursor;
  Stretch joined = *stretch;
  size_t size = stretch->cells, words = 1, lists = is_candidate_list(stretch->piece);
  for (Piece word; next_joined_word(&ahead, &word) && word.size == size; last = ahead, words++) {
    extend(&joined, word);
    lists += is_candidate_list(word);
  }
  if ((words + 1 >= size && size >= 4 && size <= MAX_SIDE && lists < words) || words > 16)
    *stretch = joined;
  else if (words < 3)
    return;
  *cursor = last;
}

/* A count or a rating next to 81 single digits is not one of them. */
static void drop_number_at_edge(Stretch *stretch) {
  Piece *piece = &stretch->piece;
  size_t first = 0, last = 0;
  if (stretch->cells != 82)
    return;
  while (is_digit(piece->text[first]))
    first++;
  while (is_digit(piece->text[piece->size - 1 - last]))
    last++;
  if ((first > 1) == (last > 1))
    return;
  *piece = piece_slice(*piece, first > 1 ? first : 0, piece->size - (first > 1 ? first : last));
  stretch->cells--;
}

/* Where 0 is the blank, signs and letters around 81 digits are a link or markup, as in
 * "530…079.html". A single one may be a stray cell. */
static Piece without_affixes(Piece word) {
  size_t first = 0;
  if (word.size < 83 || word.size > 128 || is_puzzle_size(word.size) ||
      piece_count(word, "0123456789") != 81)
    return word;
  while (!is_digit(word.text[first]))
    first++;
  Piece core = piece_slice(word, first, 81);
  return piece_count(core, "0123456789") == 81 && piece_count(core, "0") ? core : word;
}

static bool next_stretch(WordCursor *cursor, Stretch *stretch) {
  Piece word;
  if (!next_word(&cursor->rest, is_cell_glyph, &word))
    return false;
  word = without_affixes(word);
  *stretch = (Stretch){.piece = word, .packed = !is_single_cell(word)};
  extend(stretch, word);
  if (stretch->packed) {
    if (word.size <= MAX_SIDE)
      join_groups(cursor, stretch);
    return true;
  }
  for (WordCursor ahead = *cursor; next_joined_word(&ahead, &word) && is_single_cell(word);
       *cursor = ahead)
    extend(stretch, word);
  drop_number_at_edge(stretch);
  return true;
}

/* Blanks only, and not the 81 alike that an empty puzzle has. */
static bool is_ruled_stretch(const Stretch *stretch) {
  Piece piece = stretch->piece;
  if (stretch->blanks < stretch->cells || stretch->delimiter)
    return false;
  if (is_puzzle_size(stretch->cells) && piece_count(piece, ",[")) /* nobody rules with these */
    return false;
  bool alike = piece_count(piece, (char[]){piece.text[0], '\0'}) == stretch->cells;
  return piece_count(piece, "-*_+xX") && !(alike && stretch->cells == 81) &&
         !piece_count(piece, "1"); /* -1 */
}

/* Hashes and links have too many letters for a small grid, and too few blanks for a large one.
 * "9f86d081884c7d65" has over an eighth letters; "a..d..b..c..d..a" has a third dots. */
static bool looks_like_puzzle(const Stretch *stretch) {
  size_t cells = stretch->cells;
  if (is_ruled_stretch(stretch))
    return false;
  if (cells < 90)
    return stretch->letters <= cells / 8 || piece_count(stretch->piece, ".") >= cells / 3;
  return is_puzzle_size(cells) || !stretch->packed || stretch->letters <= cells / 8 ||
         stretch->blanks >= cells / 5;
}

/* A full grid next to a damaged puzzle is its solution, and must not be taken in its place. 80 and
 * 81 cells are rivals, but 81 beat the 16 of an id, which are under three quarters. */
static bool outranks(const Stretch *stretch, const Stretch *best) {
  if (4 * stretch->cells < 3 * best->cells || 4 * best->cells < 3 * stretch->cells)
    return stretch->cells > best->cells;
  if (!stretch->blanks != !best->blanks)
    return stretch->blanks;
  return is_puzzle_size(stretch->cells) && !is_puzzle_size(best->cells);
}

static void consider(Sighting *sighting, const Stretch *stretch, size_t fewest) {
  if (!stretch->cells || stretch->cells < fewest || !looks_like_puzzle(stretch))
    return;
  Stretch loser = *stretch;
  if (outranks(stretch, &sighting->puzzle)) {
    loser = sighting->puzzle;
    sighting->puzzle = *stretch;
  }
  if (loser.cells > sighting->other.cells)
    sighting->other = loser;
}

/* Cells as the fields of a line, where a blank may be empty. Text may stand before and after. */
static Stretch stretch_of_fields(Piece line, char delimiter) {
  Stretch best = {0}, run = {0};
  bool empty_blanks = false;
  for (Piece rest = line, before = line, field; next_field(&rest, delimiter, &field);
       before = rest) {
    if (field.size && !is_single_cell(field)) {
      run.cells = 0;
      continue;
    }
    if (!run.cells)
      run = (Stretch){.piece = before, .delimiter = delimiter};
    if (!rest.text && !field.size && !empty_blanks && is_puzzle_size(run.cells))
      break; /* a delimiter after the last cell */
    empty_blanks |= !field.size;
    extend(&run, field);
    if (run.cells > best.cells)
      best = run;
  }
  return best;
}

/* A few delimiters or quotes part fields, as in `7,"1..4",2.5`. Many part cells: `1,0,0,4,0,…`. */
static WordCursor words_of(Piece line, char delimiter, size_t delimiters) {
  WordCursor cursor = {line, ":="};
  size_t count = strlen(cursor.breaks);
  if (piece_count(line, "\"") < 16)
    cursor.breaks[count++] = '"';
  if (delimiters && delimiters < 8)
    cursor.breaks[count] = delimiter;
  return cursor;
}

Sighting find_stretches(Piece line, size_t fewest) {
  Sighting sighting = {0};
  size_t delimiters;
  char delimiter = find_delimiter(line, &delimiters);
  if (delimiters >= LONGEST_ROW && !piece_count(line, "[{(")) {
    Stretch fields = stretch_of_fields(line, delimiter);
    consider(&sighting, &fields, fewest);
    return sighting;
  }
  WordCursor cursor = words_of(line, delimiter, delimiters);
  for (Stretch stretch; next_stretch(&cursor, &stretch);)
    consider(&sighting, &stretch, fewest);
  return sighting;
}

/* Takes the next glyph of a cell off the front, with every blank as a dot. NUL at the end. */
static char next_cell_glyph(Piece *rest) {
  while (rest->size) {
    char glyph = rest->text[0];
    *rest = piece_slice(*rest, 1, rest->size - 1);
    if (is_usual_blank(glyph))
      return '.';
    if (is_cell_glyph(glyph))
      return glyph;
  }
  return '\0';
}

bool have_same_cells(const Stretch *one, const Stretch *other) {
  Piece left = one->piece, right = other->piece;
  while (left.size || right.size)
    if (next_cell_glyph(&left) != next_cell_glyph(&right))
      return false;
  return true;
}

Stretch find_third_grid(Piece line, const Sighting *sighting) {
  size_t delimiters;
  char delimiter = find_delimiter(line, &delimiters);
  WordCursor cursor = words_of(line, delimiter, delimiters);
  for (Stretch stretch; next_stretch(&cursor, &stretch);)
    if (is_second_grid(&stretch, &sighting->puzzle) && looks_like_puzzle(&stretch) &&
        !have_same_cells(&stretch, &sighting->puzzle) &&
        !have_same_cells(&stretch, &sighting->other))
      return stretch;
  return (Stretch){0};
}

Tokens stretch_tokens(Buffer *tokens, const Stretch *stretch) {
  Piece rest = stretch->piece, cell;
  tokens->size = 0;
  while (tokens->size < MOST_TOKENS * sizeof(Token) &&
         (stretch->delimiter ? next_field(&rest, stretch->delimiter, &cell)
                             : next_word(&rest, is_cell_glyph, &cell)))
    if (stretch->packed)
      push_each_glyph(tokens,
                      piece_slice(cell, 0, cell.size < MOST_TOKENS ? cell.size : MOST_TOKENS));
    else
      push_token(tokens, cell);
  return tokens_from(tokens, 0);
}
