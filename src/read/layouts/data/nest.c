#include "read/layouts/data/nest.h"

#include "read/layouts/lines/inline.h"
#include "read/tokens/cells.h"
#include "read/tokens/evidence.h"
#include "read/tokens/stretch.h"

#include <assert.h>

/* The cells since the last row. */
static Tokens loose_cells(const Nest *nest) {
  const Row *last = nest->row_count ? &nest->rows[nest->row_count - 1] : NULL;
  return tokens_from(&nest->tokens, last ? last->first + last->width : 0);
}

static void drop_loose_cells(Nest *nest) {
  nest->tokens.size -= loose_cells(nest).count * sizeof(Token);
}

static Origin origin_between(Spot first, Spot after) {
  bool one_line = first.place.line.number == after.place.line.number;
  return (Origin){first.place.line.number, first.byte, after.byte,
                  one_line ? LAYOUT_LINE : LAYOUT_OTHER};
}

/* Code has other lists: of names, of indices or of times. A list that stands by itself is data, and
 * needs only to be mostly cells. */
static bool may_be_puzzle(const Reader *reader, Tokens tokens) {
  if (reader->options.holds_answers || reader->options.symbols || line_shows_puzzle(tokens))
    return true;
  Evidence evidence = {0};
  size_t side = MIN_SIDE;
  while (side * side < tokens.count)
    side++;
  weigh_cells(&evidence, tokens, side < 9 ? 9 : side);
  bool whole = is_puzzle_size(tokens.count) || tokens.count + 9 == 81 || tokens.count == 81 + 9;
  return (whole || !reader->literal.in_code) && 4 * evidence.strays <= tokens.count;
}

static void accept_cells(Reader *reader, Origin origin, Tokens cells) {
  size_t side = reader->literal.nest.by_column ? side_of(cells.count) : 0;
  for (size_t row = 0; row < side; row++)
    for (size_t column = 0; column < row; column++) {
      Token above = cells.items[column * side + row];
      cells.items[column * side + row] = cells.items[row * side + column];
      cells.items[row * side + column] = above;
    }
  accept_tokens(reader, origin, cells);
}

static void accept_each_row(Reader *reader) {
  Nest *nest = &reader->literal.nest;
  for (size_t i = 0; i < nest->row_count; i++) {
    Tokens tokens = row_tokens(&nest->tokens, &nest->rows[i]);
    accept_cells(reader, origin_without_text(tokens.items->place), tokens);
  }
}

static void accept_grid(Reader *reader, Origin origin) {
  Nest *nest = &reader->literal.nest;
  size_t count = nest->row_count, even = 0;
  nest->outermost_was_grid |= !nest->depth;
  for (size_t i = 0; i < count; i++)
    even += nest->rows[i].width == count;
  for (size_t i = 0; i < count && even < count; i++) {
    Tokens row = row_tokens(&nest->tokens, &nest->rows[i]);
    if (row.count == count)
      continue;
    if (2 * even > count)
      reject(reader, origin, row.items[row.count - 1].place,
             "row %zu has %zu cells, but the others have %zu", i + 1, row.count, count);
    else
      reject(reader, origin, row.items->place, "this array has %zu rows of %zu cells: no square",
             count, row.count);
    return;
  }
  accept_cells(reader, origin, (Tokens){tokens_from(&nest->tokens, 0).items, count * count});
}

/* A few numbers, such as [9, 9] or [[0, 1, 5], [2, 3, 7], [4, 4, 1], [8, 0, 2]], are no damaged
 * puzzle. */
static void settle_rows(Reader *reader, Origin origin) {
  Nest *nest = &reader->literal.nest;
  if (are_small_puzzles(&nest->tokens, nest->rows, nest->row_count))
    accept_each_row(reader);
  else if (tokens_from(&nest->tokens, 0).count >= 12 &&
           may_be_puzzle(reader, tokens_from(&nest->tokens, 0)) &&
           nest->rows[0].width + nest->rows[nest->row_count - 1].width > 6)
    accept_grid(reader, origin);
  nest->row_count = nest->tokens.size = 0;
}

static void end_row(Reader *reader) {
  Nest *nest = &reader->literal.nest;
  Tokens cells = loose_cells(nest);
  assert(cells.count && nest->row_count < COUNT_OF(nest->rows));
  nest->rows[nest->row_count++] =
      (Row){.first = tokens_from(&nest->tokens, 0).count - cells.count, .width = cells.count};
  nest->rows_depth = nest->depth;
  if (nest->row_count == COUNT_OF(nest->rows) || !nest->depth)
    settle_rows(reader, origin_without_text(cells.items->place));
}

void nest_settle(Reader *reader) {
  const Nest *nest = &reader->literal.nest;
  if (nest->row_count)
    settle_rows(reader, origin_without_text(tokens_from(&nest->tokens, 0).items->place));
}

void nest_open(Reader *reader, Spot spot) {
  Nest *nest = &reader->literal.nest;
  drop_loose_cells(nest); /* an id beside a grid */
  assert(nest->depth < COUNT_OF(nest->opened));
  nest->opened[nest->depth++] = spot;
}

static bool is_hole(const Token *token) { return token->text[0] == ',' && !token->text[1]; }

/* Beside written blanks, holes count only if a usual size needs them. Elsewhere they do, unless
 * there is just one, and a 9x9 has no room for it. */
static bool are_holes_cells(Tokens cells) {
  size_t holes = 0, blanks = 0, count = cells.count;
  for (size_t i = 0; i < count; i++) {
    holes += is_hole(&cells.items[i]);
    blanks += token_is_blank(&cells.items[i]);
  }
  if (!holes || !blanks)
    return holes != 1 || (count != 9 + 1 && count != 81 + 1);
  return count == 4 || count == 6 || count == 9 || is_puzzle_size(count);
}

static void settle_holes(Nest *nest) {
  Tokens cells = loose_cells(nest);
  bool are_cells = are_holes_cells(cells);
  size_t kept = 0;
  for (size_t i = 0; i < cells.count; i++)
    if (!is_hole(&cells.items[i]))
      cells.items[kept++] = cells.items[i];
    else if (are_cells)
      cells.items[kept++] = (Token){cells.items[i].place, ""};
  nest->tokens.size -= (cells.count - kept) * sizeof(Token);
}

void nest_close(Reader *reader, Spot after) {
  Nest *nest = &reader->literal.nest;
  Origin origin = origin_between(nest->opened[--nest->depth], after);
  settle_holes(nest);
  Tokens cells = loose_cells(nest);
  reader->chunk->out_of_memory |= nest->tokens.failed;
  if (cells.count > LONGEST_ROW) {
    nest->outermost_was_grid |= !nest->depth;
    if (may_be_puzzle(reader, cells))
      accept_cells(reader, origin, cells);
    drop_loose_cells(nest);
  } else if (nest->row_count && nest->rows_depth > nest->depth) {
    drop_loose_cells(nest);
    settle_rows(reader, origin);
  } else if (cells.count) {
    end_row(reader);
  }
}

void nest_cell(Reader *reader, Piece cell) {
  Nest *nest = &reader->literal.nest;
  if (nest->tokens.size < MOST_TOKENS * sizeof(Token))
    push_token(&nest->tokens, cell);
}

void nest_hole(Reader *reader, Place place) { nest_cell(reader, (Piece){",", 1, place}); }

static bool repeats_a_value(Piece word) {
  for (size_t i = 0; i < word.size; i++)
    if (!is_usual_blank(word.text[i]) && memchr(word.text, word.text[i], i))
      return true;
  return false;
}

/* A row of a large grid has too many letters to pass for a puzzle, but few labels of that length
 * use each of their letters once: "ABCDEFGHIJKLMNOP" is a row, and "intermediate" is not. */
static Stretch stretch_of_string(const Nest *nest, Piece string) {
  Stretch stretch = find_stretches(string, MIN_SIDE).puzzle;
  Piece rest = string, word;
  if (stretch.cells || string.size <= 9 || string.size > LONGEST_ROW ||
      !next_word(&rest, is_cell_glyph, &word) || word.size < string.size ||
      (!nest->row_count && repeats_a_value(string) && !piece_count(string, ".*")))
    return stretch;
  return (Stretch){.piece = string, .cells = string.size, .packed = true};
}

void nest_string(Reader *reader, Piece string) {
  Nest *nest = &reader->literal.nest;
  string = piece_trim(string);
  Token token = token_of(string);
  Stretch stretch = stretch_of_string(nest, string);
  if (stretch.cells > LONGEST_ROW) {
    nest_settle(reader); /* puzzles that were cut short keep their place */
    read_field(reader, origin_without_text(string.place), string);
  } else if (token_is_cell(&token) || loose_cells(nest).count > 1) {
    nest_cell(reader, string);
  } else if (stretch.cells) {
    drop_loose_cells(nest);
    Tokens cells = stretch_tokens(&reader->tokens, &stretch);
    buffer_append(&nest->tokens, cells.items, cells.count * sizeof(Token));
    if (loose_cells(nest).count)
      end_row(reader);
  }
}

static bool is_in_line(char byte) { return byte != '\n'; }

/* Rows of another width, such as a line with the size, may come before the grid's. */
bool nest_text(Reader *reader, Origin origin, Piece text) {
  Buffer *tokens = &reader->tokens;
  size_t rows = 0, width = 0;
  Place place = text.place;
  if (!memchr(text.text, '\n', text.size) || reader->literal.nest.row_count)
    return false;
  tokens->size = 0;
  for (Piece line; next_word(&text, is_in_line, &line) && rows <= MAX_SIDE;) {
    const char *glyphs = to_glyphs(&reader->glyphs, line.text, line.size);
    Row row;
    if (!*glyphs || line.size > MOST_TOKENS ||
        split_row(reader->glyphs.data, (Piece){glyphs, strlen(glyphs), line.place}, false, tokens,
                  &row) != LINE_ROW)
      continue;
    if (row.width == width) {
      rows++;
    } else if (row.hollow) {
      tokens->size = row.first * sizeof(Token);
    } else if (rows > 1) {
      return false;
    } else {
      rows = 1;
      width = row.width;
    }
  }
  size_t count = tokens_from(tokens, 0).count;
  if (rows != width || !is_puzzle_size(rows * width) || tokens->failed)
    return false;
  Tokens cells = tokens_from(tokens, count - rows * width);
  for (size_t i = 0; i < cells.count; i++)
    cells.items[i].place = place;
  accept_tokens(reader, origin, cells);
  return true;
}
