#include "io/read/rows.h"

#include "io/read/block.h"
#include "io/read/cells.h"
#include "io/read/scan.h"

enum {
  MAX_ROW_BYTES = 4096,
  MAX_GAP_LINES = 4,
  /* A grid that is whole is answered once its input has been silent for so many milliseconds. */
  PATIENCE = 30,
};

static bool next_glyphs(Reader *reader, Piece *piece) {
  Line line;
  if (!lines_next(&reader->lines, &line) || line.size > MAX_ROW_BYTES)
    return false;
  const char *glyphs = to_glyphs(&reader->glyphs, line.text, line.size);
  *piece = (Piece){glyphs, strlen(glyphs), {line.mark, 0}};
  return true;
}

static LineKind next_row(Reader *reader, Row *row) {
  Piece line;
  if (!next_glyphs(reader, &line))
    return LINE_TEXT;
  if (!line.size)
    return LINE_GAP;
  LineKind kind =
      split_row(reader->glyphs.data, line, reader->options.symbols, &reader->tokens, row);
  row->end = reader->lines.cursor;
  return reader->tokens.failed ? LINE_TEXT : kind;
}

static bool is_small_puzzle(const Reader *reader, const Row *row) {
  Tokens tokens = row_tokens(&reader->tokens, row);
  if (reader->options.box.side)
    return row->width == reader->options.box.cells;
  if (reader->options.symbols)
    return side_of(row->width) == strlen(reader->options.symbols);
  return fit_small_puzzle(tokens) && has_repeated_value(tokens);
}

static bool is_whole(const Block *block) {
  Block trial = *block;
  Plan plan;
  plan_block(&trial, &plan);
  if (plan.kind == PLAN_LINE)
    return trial.count > 1 || fit_small_puzzle(row_tokens(block->tokens, block->rows));
  return plan.kind == PLAN_GRID || (plan.kind == PLAN_SKIP && plan.taken < trial.count) ||
         (plan.kind == PLAN_MISCOUNT && plan.taken < trial.count);
}

static void gather(Reader *reader, Block *block) {
  size_t widest = block->rows[0].width, gap = 0;
  while (block->count < 2 * widest + 4) {
    if (!lines_ready(&reader->lines, PATIENCE) && is_whole(block))
      break;
    Row *row = &block->rows[block->count];
    LineKind kind = next_row(reader, row);
    if (kind == LINE_TEXT || (kind == LINE_GAP && ++gap > MAX_GAP_LINES))
      break;
    if (kind == LINE_GAP)
      continue;
    row->after_gap = gap;
    gap = 0;
    widest = row->width > widest ? row->width : widest;
    block->count++;
  }
  block->ended = block->count < 2 * widest + 4;
}

/* A lone row is an error if it is too long for a count or a year, and is not a date or labels. */
static bool looks_damaged(Tokens tokens) {
  size_t letters = 0, dots = 0, dashes = 0, others = 0, empty = 0;
  for (const Token *token = tokens.items; token < tokens.items + tokens.count; token++) {
    letters += is_letter(token->text[0]) && !token_is_blank(token);
    dots += token->text[0] == '.';
    dashes += token->text[0] == '-';
    empty += !token->text[0];
    others += !token_is_cell(token) && !token_candidates(token);
  }
  bool date = tokens.count <= 16 && (dots == 2 || dashes == 2 || others == 2) &&
              is_digit(tokens.items[0].text[0]) && dots + dashes + others == 2;
  return tokens.count >= (dots > 2 ? 6U : 9U) && !date && empty + 2 < tokens.count &&
         (3 * letters <= tokens.count || dots > 2) &&
         !tokens_ascend(tokens.items + 1, tokens.count - 1, 1) &&
         !tokens_ascend(tokens.items, tokens.count, 1);
}

static bool read_lone_row(Reader *reader, const Row *row) {
  Tokens tokens = row_tokens(&reader->tokens, row);
  Origin origin = origin_since(reader, row->line, LAYOUT_LINE);
  if (is_small_puzzle(reader, row) || fit_small_puzzle(tokens))
    accept_tokens(reader, origin, tokens);
  else if (looks_damaged(tokens))
    reject(reader, origin, tokens.items[tokens.count - 1].place,
           "found %zu cells, which are neither a whole puzzle nor a row of a whole grid",
           tokens.count);
  else
    return false;
  return true;
}

/* Empty fields after the last cell do not count. */
static size_t filled_width(Tokens tokens, size_t at_least) {
  while (tokens.count > at_least && !tokens.items[tokens.count - 1].text[0])
    tokens.count--;
  return tokens.count;
}

static bool reject_uneven_row(Reader *reader, Origin origin, const Row *row, size_t width) {
  Tokens tokens = row_tokens(&reader->tokens, row);
  size_t found = filled_width(tokens, width);
  if (found != width)
    reject(reader, origin, tokens.items[found > width ? width : found - 1].place,
           "this row has %zu cells, but the others have %zu%s", found, width,
           found < width ? "; write each blank as 0 or a dot" : "");
  return found != width;
}

static void read_grid(Reader *reader, const Plan *plan) {
  Origin origin = origin_since(reader, plan->rows[0]->line, LAYOUT_PACKED_ROWS);
  reader->spare.size = 0;
  for (size_t i = 0; i < plan->side; i++)
    if (!plan->rows[i]->bare)
      origin.layout = LAYOUT_OTHER;
  for (size_t i = 0; i < plan->side; i++) {
    if (reject_uneven_row(reader, origin, plan->rows[i], plan->first_column + plan->side))
      return;
    buffer_append(&reader->spare,
                  row_tokens(&reader->tokens, plan->rows[i]).items + plan->first_column,
                  plan->side * sizeof(Token));
  }
  if (!reader->spare.failed)
    accept_tokens(reader, origin, tokens_from(&reader->spare, 0));
}

static bool follow_plan(Reader *reader, const Block *block, const Plan *plan) {
  const Row *first = block->rows, *last = &block->rows[plan->taken - 1];
  reader->lines.cursor = last->end;
  Origin origin =
      origin_since(reader, first->line, first->bare ? LAYOUT_PACKED_ROWS : LAYOUT_OTHER);
  if (plan->kind == PLAN_LINE)
    return read_lone_row(reader, first);
  if (plan->kind == PLAN_GRID)
    read_grid(reader, plan);
  else if (plan->kind == PLAN_MISCOUNT)
    reject(reader, origin, (Place){last->line, 0},
           "the grid that ends here has %zu rows of %zu cells, but needs %zu rows", plan->taken,
           plan->side, plan->side);
  else if (plan->kind == PLAN_AMBIGUOUS)
    reject(reader, origin, (Place){first->line, 0},
           "cannot tell which empty rows or columns belong to the grid; delete those around it, "
           "or write its blanks as 0");
  return true;
}

/* Digits with spaces for blanks and no frame: nine lines of 9 columns, or of 17. Editors strip
 * trailing spaces, so gaps within most rows are what tells them from rows with a cell missing. */
static bool read_spaced_blanks(Reader *reader) {
  Mark first = reader->lines.cursor;
  char rows[9][19];
  Mark marks[9];
  size_t longest = 0, gapped = 0;
  for (size_t i = 0; i < 9; i++) {
    Piece line;
    if ((i && !gapped && !lines_ready(&reader->lines, PATIENCE)) || !next_glyphs(reader, &line) ||
        line.size > 18 || piece_count(line, "123456789 ") < line.size || (!i && !line.size))
      return false;
    memcpy(memset(rows[i], ' ', sizeof rows[i]), line.text, line.size);
    marks[i] = line.place.line;
    longest = line.size > longest ? line.size : longest;
    gapped += piece_has(piece_trim(line), line.size > 9 ? "   " : " ") &&
              piece_count(line, "123456789") < 9;
  }
  size_t pitch = longest > 9 ? 2 : 1;
  reader->tokens.size = 0;
  for (size_t cell = 0; cell < 81; cell++) {
    Piece row = {rows[cell / 9], sizeof *rows, {marks[cell / 9], 0}};
    if (pitch == 2 && row.text[cell % 9 * 2 + 1] != ' ')
      return false;
    push_token(&reader->tokens, piece_trim(piece_slice(row, cell % 9 * pitch, 1)));
  }
  if (gapped < 5 || longest < 8 * pitch)
    return false;
  accept_tokens(reader, origin_since(reader, first, LAYOUT_OTHER), tokens_from(&reader->tokens, 0));
  return true;
}

bool read_rows(Reader *reader) {
  Mark start = reader->lines.cursor;
  if (read_spaced_blanks(reader))
    return true;
  reader->lines.cursor = start;
  reader->tokens.size = 0;
  Block block = {.count = 1, .tokens = &reader->tokens};
  LineKind kind = next_row(reader, block.rows);
  if (kind != LINE_ROW)
    return kind == LINE_GAP;
  Plan plan = {.kind = PLAN_LINE, .taken = 1};
  if (!is_small_puzzle(reader, block.rows)) {
    gather(reader, &block);
    plan_block(&block, &plan);
  }
  return follow_plan(reader, &block, &plan);
}
