#include "read/tokens/row.h"

#include "read/tokens/bars.h"
#include "read/tokens/cells.h"
#include "read/tokens/stretch.h"

static bool is_in_word(char glyph) {
  return glyph != ' ' && !is_delimiter(glyph) && glyph != '|' && glyph != '!' && glyph != ':';
}

static Piece strip_decoration(char *glyphs, Piece line) {
  const char *comment = strstr(glyphs, "//");
  comment = comment ? comment : strstr(glyphs, " /* ");
  line.size = strcspn(glyphs, "#");
  if (comment && comment < glyphs + line.size)
    line.size = (size_t)(comment - glyphs);
  const char *assignment = strstr(glyphs, ":="); /* ends the column labels of an AMPL table */
  if (assignment && assignment < glyphs + line.size && !*skip_spaces(assignment + 2))
    line.size = (size_t)(assignment - glyphs);
  for (size_t i = strcspn(glyphs, "[]{}()<>\"'"); i < line.size; i++) {
    if (is_one_of(glyphs[i], "]})") && glyphs[i + 1] == ',')
      glyphs[i + 1] = ' ';
    if (is_one_of(glyphs[i], "[]{}()<>\"'"))
      glyphs[i] = ' ';
  }
  return line;
}

/* A line of one sign, such as dashes, may also be a row of blanks. That is settled later. */
static bool is_frame(Piece line) {
  if (piece_count(line, "-+*._=:~| \t") < line.size)
    return false;
  size_t kinds = 0;
  for (const char *sign = "-+*._"; *sign; sign++)
    kinds += memchr(line.text, *sign, line.size) != NULL;
  return kinds > 1 || piece_count(line, "=:~") || piece_count(line, "-+*_") > LONGEST_ROW;
}

/* A spreadsheet pads its title with empty cells: "Puzzle 1,,,,,,,,", but not "5,3,1a2,,7". */
static bool is_padded_title(Piece line) {
  size_t delimiters, filled = 0, words = 0;
  char delimiter = find_delimiter(line, &delimiters);
  for (Piece field; next_field(&line, delimiter, &field);) {
    Token token = token_of(field);
    filled += field.size > 0;
    size_t others = field.size - piece_count(field, "0123456789.");
    if (field.size >= 3 && !token_is_cell(&token) && others >= (field.size == 3 ? 2U : 1U))
      words++;
  }
  return words && filled <= 3 && delimiters >= 2 * filled && delimiters >= MIN_SIDE - 1;
}

/* "5,3,,,7" has cells, but "530,070,000," has groups of them. */
static bool split_fields(Piece line, Buffer *tokens) {
  size_t delimiters, filled = 0, groups = 0;
  char delimiter = find_delimiter(line, &delimiters);
  Piece rest = line, field;
  while (next_field(&rest, delimiter, &field)) {
    Token token = token_of(field);
    filled += field.size > 0;
    groups += field.size >= 3 && !token_is_cell(&token);
  }
  if (delimiters < MIN_SIDE - 1 || (filled <= 3 && groups && delimiters < 2 * filled))
    return false;
  while (next_field(&line, delimiter, &field))
    push_token(tokens, field);
  return true;
}

typedef struct {
  size_t count, glyphs, longest, singles;
  bool has_prose;
} WordCounts;

static WordCounts measure_words(Piece line) {
  WordCounts words = {0};
  for (Piece word; next_word(&line, is_in_word, &word); words.count++) {
    Token token = token_of(word);
    size_t letters = 0;
    while (letters < word.size && is_letter(word.text[letters]) &&
           !is_usual_blank(word.text[letters]))
      letters++;
    words.glyphs += word.size;
    words.longest = word.size > words.longest ? word.size : words.longest;
    words.singles += token_is_cell(&token);
    words.has_prose |= letters == word.size && letters >= 3;
  }
  return words;
}

/* "530 070 000" is three groups of cells, and "5 3 0 12" four cells. No grid has more than 7
 * groups. */
static bool are_groups(WordCounts words) {
  bool even = words.glyphs == words.count * words.longest;
  if (words.count < MIN_SIDE)
    return true;
  return words.singles < words.count / 2 && (words.count <= 5 || (even && words.count <= 7));
}

/* "Grid 01" is prose, but "ABC. ..DE" has the blanks of a row, a quarter or more. */
static bool split_words(Piece line, Buffer *tokens, Row *row) {
  WordCounts words = measure_words(line);
  bool packed = are_groups(words);
  if (packed && piece_trim(line).text[0] == '\\') /* an escape in code, such as '\x14' */
    return false;
  if (words.has_prose && words.glyphs != words.count * words.longest &&
      4 * piece_count(line, ".*_0x") < words.glyphs)
    return false;
  row->bare = words.count == 1 && !piece_count(line, "|");
  for (Piece word; next_word(&line, is_in_word, &word);)
    if (packed)
      push_each_glyph(tokens, word);
    else
      push_token(tokens, word);
  return true;
}

/* A third may be odd: "5 3 ? . 7 . . . ." is a damaged row, and "a b c 1" none. */
static bool are_cells(Tokens tokens, bool any_letters) {
  size_t odd = 0, filled = 0;
  if (tokens.count < 3 || tokens.count > LONGEST_ROW)
    return false;
  for (const Token *token = tokens.items; token < tokens.items + tokens.count; token++) {
    bool letter = is_letter(token->text[0]) && !token_is_blank(token);
    filled += token->text[0] != '\0';
    odd += !(token_is_cell(token) || token_candidates(token)) ||
           (letter && tokens.count <= 9 && !any_letters);
  }
  return 3 * odd <= tokens.count && (odd < filled || !odd);
}

static bool is_hollow(Tokens tokens) {
  for (size_t i = 0; i < tokens.count; i++)
    if (!token_is_blank(&tokens.items[i]))
      return false;
  return true;
}

LineKind split_row(char *glyphs, Piece line, bool any_letters, Buffer *tokens, Row *row) {
  *row = (Row){.line = line.place.line, .first = tokens_from(tokens, 0).count};
  line = strip_decoration(glyphs, line);
  if (piece_count(line, " \t") == line.size && piece_count(line, "\t") < MIN_SIDE - 1)
    return LINE_EMPTY;
  if (is_frame(line))
    return LINE_RULED;
  if (is_padded_title(line))
    return LINE_TEXT;
  bool delimited = split_fields(line, tokens) || split_at_bars(line, tokens);
  row->by_position = !delimited && split_by_position(line, tokens);
  if (delimited || row->by_position || split_words(line, tokens, row)) {
    Tokens own = tokens_from(tokens, row->first);
    row->width = own.count;
    row->hollow = is_hollow(own);
    if (are_cells(own, any_letters))
      return LINE_ROW;
  }
  tokens->size = row->first * sizeof(Token);
  return piece_count(line, "-+*._| \t") == line.size ? LINE_RULED : LINE_TEXT;
}

bool fit_small_puzzle(Tokens tokens) {
  int side = (int)side_of(tokens.count);
  for (const Token *token = tokens.items; token < tokens.items + tokens.count; token++)
    if (!token_is_blank(token) && (token_number(token) < 0 || token_number(token) > side))
      return false;
  return side == 4 || side == 6;
}

bool has_repeated_value(Tokens tokens) {
  for (size_t i = 0; i < tokens.count; i++)
    for (size_t j = 0; j < i && !token_is_blank(&tokens.items[i]); j++)
      if (!strcmp(tokens.items[i].text, tokens.items[j].text))
        return true;
  return false;
}

/* A row of a large grid has no repeats, and sooner or later a large value. */
bool are_small_puzzles(const Buffer *tokens, const Row *rows, size_t count) {
  size_t fitting = 0, repeating = 0, width = 0;
  for (size_t i = 0; i < count; i++) {
    Tokens own = row_tokens(tokens, &rows[i]);
    if (!fit_small_puzzle(own))
      continue;
    width = own.count;
    fitting++;
    repeating += has_repeated_value(own);
  }
  return 2 * fitting >= count && (repeating || count < width - 1);
}
