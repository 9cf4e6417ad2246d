#include "read/cells/row.h"

#include "read/cells/bars.h"
#include "read/cells/decoration.h"
#include "read/cells/sizes.h"
#include "read/cells/stretch.h"

static bool is_bar(char glyph) { return glyph == '|' || glyph == '!' || glyph == ':'; }

static bool is_not_bar(char glyph) { return !is_bar(glyph); }

static bool is_in_word(char glyph) {
  return glyph != ' ' && !is_delimiter(glyph) && !is_bar(glyph);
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

typedef struct {
  char delimiter;
  size_t delimiters, filled;
  size_t groups; /* fields such as "530", which hold several cells */
  size_t words;  /* those among them that are text */
} FieldCounts;

static FieldCounts measure_fields(Piece line) {
  FieldCounts fields = {0};
  fields.delimiter = find_delimiter(line, &fields.delimiters);
  for (Piece field; fields.delimiters && next_field(&line, fields.delimiter, &field);) {
    bool is_group = field.size >= 3 && !piece_is_cell(field);
    fields.filled += field.size > 0;
    fields.groups += is_group;
    fields.words += is_group && field.size - piece_count(field, "0123456789.") > (field.size == 3);
  }
  return fields;
}

/* A spreadsheet pads its title with empty cells: "Puzzle 1,,,,,,,,", but not "5,3,1a2,,7". */
static bool is_padded_title(FieldCounts fields) {
  return fields.words && fields.filled <= 3 && fields.delimiters >= 2 * fields.filled &&
         fields.delimiters >= MIN_SIDE - 1;
}

/* "5,3,,,7" has a field for each cell, but "530,070,000," has groups of them. */
static bool split_fields(Piece line, FieldCounts fields, TokenList *tokens) {
  if (fields.delimiters < MIN_SIDE - 1 ||
      (fields.filled <= 3 && fields.groups && fields.delimiters < 2 * fields.filled))
    return false;
  for (Piece field; next_field(&line, fields.delimiter, &field);)
    push_token(tokens, field);
  return true;
}

typedef struct {
  size_t count, glyphs, longest;
  size_t cells; /* words that are one cell each */
  bool has_prose;
} WordCounts;

static bool is_prose_letter(char glyph) { return is_letter(glyph) && !is_usual_blank(glyph); }

static WordCounts measure_words(Piece line) {
  WordCounts words = {0};
  for (Piece word; next_word(&line, is_in_word, &word); words.count++) {
    size_t size = word.size - piece_count_if(word, is_continuation);
    words.glyphs += size;
    words.longest = size > words.longest ? size : words.longest;
    words.cells += size == 1 || piece_is_cell(word);
    words.has_prose |= size >= 3 && piece_count_if(word, is_prose_letter) == size;
  }
  return words;
}

/* "530 070 000" is three groups of cells, and "5 3 0 12" four cells. No grid has more than 7
 * groups. */
static bool are_groups(WordCounts words) {
  bool even = words.glyphs == words.count * words.longest;
  if (words.count < MIN_SIDE)
    return true;
  return words.cells < words.count / 2 && (words.count <= 5 || (even && words.count <= 7));
}

/* "Grid 01" is prose, but "ABC. ..DE" has the blanks of a row, a quarter or more. */
static bool split_words(Piece line, TokenList *tokens, Row *row) {
  WordCounts words = measure_words(line);
  bool packed = are_groups(words);
  if (packed && piece_at(piece_trim(line), 0) == '\\') /* an escape in code, such as '\x14' */
    return false;
  if (words.has_prose && words.glyphs != words.count * words.longest &&
      4 * piece_count(line, ".*_0x") < words.glyphs)
    return false;
  row->bare = words.count == 1 && !piece_count(line, "|");
  row->stacks = packed ? words.count : row->stacks;
  for (Piece word; next_word(&line, is_in_word, &word);)
    if (packed)
      push_each_character(tokens, word);
    else
      push_token(tokens, word);
  return true;
}

bool split_candidate_lists(Piece line, size_t cells, TokenList *tokens) {
  size_t start = tokens->size;
  bool has_marks = false, has_lists = false;
  Token token;
  Piece word;
  while (next_word(&line, is_in_word, &word) && split_candidates(word, &token)) {
    PUSH(*tokens, token);
    has_marks |= word.size > strlen(token.text);
    has_lists |= !token_is_glyph(&token);
  }
  size_t count = tokens->size - start, slack = cells / 27; /* so that a slip gets its message */
  bool is_telling = cells == 81 ? has_lists : has_marks;   /* other rows are split like any */
  if (!word.size && is_telling && count + slack >= cells && count <= cells + slack)
    return true;
  tokens->size = start;
  return false;
}

/* A third may be odd: "5 3 % . 7 . . . ." is a damaged row, and "a b c 1" none. */
static bool are_cells(Tokens tokens, bool any_letters) {
  size_t odd = 0, filled = 0;
  if (tokens.count < 3 || tokens.count > LONGEST_ROW)
    return false;
  for (const Token *token = tokens.items; token < tokens.items + tokens.count; token++) {
    bool letter = is_prose_letter(token->text[0]) && (token->text[0] | 0x20) != 'o';
    bool foreign = token->text[0] & 0x80 || token->text[0] == GLYPH_STRAY;
    filled += token->text[0] != '\0';
    odd += !(token_is_cell(token) || token_candidates(token) || foreign) ||
           (letter && tokens.count <= 9 && !any_letters);
  }
  return 3 * odd <= tokens.count && (odd < filled || !odd);
}

static size_t count_stacks(Piece line) {
  size_t stacks = 0;
  line = piece_trim(line);
  for (Piece box; next_word(&line, is_not_bar, &box);)
    stacks++;
  return stacks;
}

static bool split_cells(Piece line, TokenList *tokens, Row *row) {
  FieldCounts fields = measure_fields(line);
  if (is_padded_title(fields))
    return false;
  if (split_fields(line, fields, tokens) || split_at_bars(line, tokens))
    return true;
  row->by_position = split_by_position(line, tokens);
  return row->by_position || split_words(line, tokens, row);
}

LineKind split_row(Piece line, bool any_letters, TokenList *tokens, Row *row) {
  *row = (Row){.first = tokens->size, .width = 9, .stacks = count_stacks(line)};
  if (line.size > LONGEST_ROW_TEXT)
    return LINE_TEXT;
  if (line.size > 17 && split_candidate_lists(line, 9, tokens))
    return tokens->failed ? LINE_TEXT : LINE_ROW;
  char copy[LONGEST_ROW_TEXT + 1];
  *(char *)mempcpy(copy, line.text, line.size) = '\0';
  strip_decoration(copy);
  line = (Piece){copy, strlen(copy), line.at};
  if (!piece_trim(line).size && piece_count(line, "\t") < MIN_SIDE - 1)
    return LINE_EMPTY;
  if (is_frame(line))
    return LINE_RULED;
  if (split_cells(line, tokens, row) && !tokens->failed) {
    Tokens own = tokens_slice(tokens_of(tokens), row->first, tokens->size - row->first);
    row->width = own.count;
    row->hollow = count_blanks(own) == own.count;
    if (are_cells(own, any_letters))
      return LINE_ROW;
  }
  tokens->size = row->first;
  return piece_count(line, "-+*._| \t") == line.size ? LINE_RULED : LINE_TEXT;
}
