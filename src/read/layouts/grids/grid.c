#include "read/layouts/grids/grid.h"

#include "read/layouts/common/context.h"
#include "read/layouts/common/entries.h"
#include "read/layouts/grids/pause.h"
#include "read/layouts/grids/plan.h"
#include "read/tokens/cells.h"
#include "read/tokens/evidence.h"
#include "read/tokens/markup.h"

#include <assert.h>

/* A framed row of 49 cells fits, and so does a gap of two frames with empty lines between. */
enum { MAX_ROW_BYTES = 4096, MAX_GAP_LINES = 4 };

static bool next_glyphs(Reader *reader, Piece *piece) {
  Line line;
  if (!lines_next(&reader->lines, &line) || line.size > MAX_ROW_BYTES)
    return false;
  const char *glyphs = to_glyphs(&reader->glyphs, line.text, line.size);
  if (*glyphs)
    strip_markup(reader->glyphs.data);
  *piece = (Piece){glyphs, strlen(glyphs), {line.mark, 0}};
  return true;
}

static LineKind next_row(Reader *reader, Row *row) {
  Piece line;
  if (!next_glyphs(reader, &line))
    return LINE_TEXT;
  if (!line.size)
    return LINE_EMPTY;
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

static bool pause_ends_block(Reader *reader, const Block *block, Gap gap) {
  if (lines_ready(&reader->lines, SHORTEST_PAUSE))
    return false;
  return reader->lines.decoder.source.terminal ? is_whole_at_terminal(block)
                                               : is_whole_in_pipe(block, gap == GAP_WIDE);
}

static void gather(Reader *reader, Block *block) {
  size_t widest = block->rows[0].width, gap_lines = 0;
  Gap gap = GAP_NONE;
  while (block->count < 2 * widest + 4) {
    if (pause_ends_block(reader, block, gap))
      break;
    assert(block->count < BLOCK_ROWS);
    Row *row = &block->rows[block->count];
    LineKind kind = next_row(reader, row);
    if (kind == LINE_TEXT || (kind != LINE_ROW && gap_lines == MAX_GAP_LINES))
      break;
    if (kind != LINE_ROW) {
      gap_lines++;
      gap = kind == LINE_RULED && gap_lines == 1 ? GAP_RULED : GAP_WIDE;
      continue;
    }
    row->gap = gap;
    gap = GAP_NONE;
    gap_lines = 0;
    widest = row->width > widest ? row->width : widest;
    block->count++;
  }
  block->ended = block->count < 2 * widest + 4;
}

/* A lone row is an error if it shows a row of a grid, or part of a puzzle on a line. "53..7." and
 * "530070000" do, but "2024-01-15", "112233445" and labels do not. */
static bool looks_damaged(Tokens tokens) {
  size_t blanks;
  char blank = commonest_blank(tokens, &blanks);
  bool dotted = blank == '.' && blanks > 2;
  if (tokens.count < (dotted ? 6U : 9U) || (!blank && blanks + 2 >= tokens.count) ||
      tokens_ascend(tokens) || tokens_ascend((Tokens){tokens.items + 1, tokens.count - 1}))
    return false;
  Evidence row = {0};
  weigh_cells(&row, tokens, tokens.count < 9 ? 9 : tokens.count);
  bool whole = tokens.count == 9 || tokens.count == 16 || tokens.count == 25;
  return line_shows_puzzle(tokens) ||
         (whole && row.values && row.strays + row.repeats <= 1 && shows_puzzle(row, true));
}

static bool read_lone_row(Reader *reader, const Row *row) {
  Tokens tokens = row_tokens(&reader->tokens, row);
  Origin origin = origin_since(reader, row->line, LAYOUT_LINE);
  bool prime_square = tokens.count == 25 || tokens.count == 49; /* refused with that reason */
  if (row->hollow && row->bare && !is_empty_puzzle(reader, tokens.items->text[0]))
    return false;
  if (is_small_puzzle(reader, row) || fit_small_puzzle(tokens) ||
      (prime_square && has_repeated_value(tokens) && looks_damaged(tokens)))
    accept_unless_solution(reader, origin, tokens);
  else if (looks_damaged(tokens))
    reject(reader, origin, tokens.items[tokens.count - 1].place,
           "found %zu cells, which are neither a whole puzzle nor a row of a whole grid",
           tokens.count);
  else
    return false;
  return true;
}

static Tokens cells_of(const Reader *reader, const Plan *plan, size_t row) {
  Tokens tokens = row_tokens(&reader->tokens, plan->rows[row]);
  size_t first = plan->first_column < tokens.count ? plan->first_column : tokens.count;
  size_t count = tokens.count - first;
  return (Tokens){tokens.items + first, count < plan->side ? count : plan->side};
}

/* Do most rows write their blanks out? One 0 does not tell, since it may be a value. */
static bool writes_blanks(const Reader *reader, const Plan *plan) {
  size_t written = 0, unwritten = 0;
  for (size_t i = 0; i < plan->side; i++) {
    size_t blanks;
    char blank = commonest_blank(cells_of(reader, plan, i), &blanks);
    written += blank && (blank != '0' || blanks > 1);
    unwritten += !blank && blanks;
  }
  return written >= unwritten;
}

/* Where blanks are written out, empty places at the end of a row are no cells. Elsewhere they are,
 * and one too many may have pushed the others along. */
static bool reject_uneven_row(Reader *reader, Origin origin, const Plan *plan, const Row *row,
                              bool written_blanks) {
  Tokens tokens = row_tokens(&reader->tokens, row);
  size_t needed = plan->first_column + plan->side, found = tokens.count;
  size_t fewest = written_blanks && (row->by_position || found < plan->width) ? 1 : needed;
  if (written_blanks || found <= plan->width)
    while (found > fewest && !tokens.items[found - 1].text[0])
      found--;
  if (found != needed)
    reject(reader, origin, tokens.items[found > needed ? needed : found - 1].place,
           "this row has %zu cells, but the others have %zu%s", found, needed,
           found < needed ? "; write each blank as 0 or a dot" : "");
  return found != needed;
}

static void read_planned_grid(Reader *reader, const Plan *plan) {
  Origin origin = origin_since(reader, plan->rows[0]->line, LAYOUT_PACKED_ROWS);
  bool written_blanks = writes_blanks(reader, plan);
  reader->spare.size = 0;
  for (size_t i = 0; i < plan->side; i++)
    if (!plan->rows[i]->bare)
      origin.layout = LAYOUT_OTHER;
  for (size_t i = 0; i < plan->side; i++) {
    if (reject_uneven_row(reader, origin, plan, plan->rows[i], written_blanks))
      return;
    buffer_append(&reader->spare, cells_of(reader, plan, i).items, plan->side * sizeof(Token));
  }
  if (!reader->spare.failed)
    accept_unless_solution(reader, origin, tokens_from(&reader->spare, 0));
}

static Evidence weigh_rows(const Block *block, const Plan *plan, size_t count) {
  Evidence evidence = {0};
  for (size_t i = 0; i < count; i++) {
    Tokens row = row_tokens(block->tokens, &block->rows[i]);
    size_t labels = plan->first_column < row.count ? plan->first_column : 0;
    weigh_cells(&evidence, (Tokens){row.items + labels, row.count - labels},
                plan->side < 9 ? 9 : plan->side);
  }
  return evidence;
}

/* Lines of code or of a listing may be as many as one of them is wide, but are seldom even. */
static bool is_ragged(const Plan *plan) {
  size_t uneven = 0;
  for (size_t i = 0; i < plan->side; i++)
    uneven += plan->rows[i]->width != plan->width;
  return 4 * uneven > plan->side;
}

/* The usual case, which needs no weighing. */
static bool is_plain_9x9(const Block *block, const Plan *plan) {
  if (plan->kind != PLAN_GRID || plan->side != 9)
    return false;
  for (size_t i = 0; i < plan->side; i++) {
    Tokens row = row_tokens(block->tokens, plan->rows[i]);
    for (const Token *token = row.items; token < row.items + row.count; token++)
      if (token->text[1] || !(is_digit(token->text[0]) || token->text[0] == '.'))
        return false;
  }
  return true;
}

/* Answers, and the symbols that the user named, may be anything. A whole grid may repeat digits. */
static bool rows_show_puzzle(const Reader *reader, const Block *block, const Plan *plan) {
  if (reader->options.holds_answers || reader->options.symbols || is_plain_9x9(block, plan))
    return true;
  size_t side = plan->side, rows = plan->taken;
  Evidence all = weigh_rows(block, plan, rows), top = weigh_rows(block, plan, 1);
  bool has_shape = is_puzzle_size(side * side);
  if (plan->kind == PLAN_GRID && has_shape)
    return (is_ragged(plan) ? 20 : 2) * all.strays <= all.values + all.repeats + all.blanks;
  if (2 * top.strays > top.cells || (side < MIN_SIDE && block->rows->line.number > 1))
    return false;
  bool nearly_whole = 3 * rows >= 2 * side || (side == 9 && all.values);
  if (side == 9 && rows >= 8)
    all.repeats = 0;
  return (has_shape || nearly_whole) && shows_puzzle(all, nearly_whole);
}

static bool follow_plan(Reader *reader, const Block *block, const Plan *plan) {
  const Row *first = block->rows, *last = &block->rows[plan->taken - 1];
  if (plan->kind != PLAN_LINE && plan->kind != PLAN_SKIP && !rows_show_puzzle(reader, block, plan))
    return false;
  reader->lines.cursor = last->end;
  Origin origin =
      origin_since(reader, first->line, first->bare ? LAYOUT_PACKED_ROWS : LAYOUT_OTHER);
  if (plan->kind == PLAN_LINE)
    return read_lone_row(reader, first);
  if (plan->kind == PLAN_GRID)
    read_planned_grid(reader, plan);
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

static bool has_spaces_between_cells(Piece line) {
  for (size_t i = 1; i < line.size; i += 2)
    if (line.text[i] != ' ')
      return false;
  return true;
}

static bool next_spaced_row(Reader *reader, Piece *line) {
  return next_glyphs(reader, line) && line->size <= 18 &&
         piece_count(*line, "123456789 ") == line->size &&
         (line->size <= 9 || has_spaces_between_cells(*line));
}

/* Digits with spaces for blanks and no frame: nine lines of 9 columns, or of 17. Editors strip
 * trailing spaces, so gaps within most rows are what tells them from rows with a cell missing: five
 * of nine must be like "53  7", and not like "5346789". */
static bool read_spaced_blanks(Reader *reader) {
  Mark first = reader->lines.cursor;
  char rows[9][19];
  Mark marks[9];
  size_t longest = 0, gapped = 0;
  for (size_t i = 0; i < 9; i++) {
    Piece line;
    bool paused = i && !gapped && reader->lines.decoder.source.terminal &&
                  !lines_ready(&reader->lines, SHORTEST_PAUSE);
    if (paused || i - gapped > 4 || !next_spaced_row(reader, &line) || (!i && !line.size))
      return false;
    memset(rows[i], ' ', sizeof rows[i]);
    memcpy(rows[i], line.text, line.size);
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

bool read_grid(Reader *reader) {
  Mark start = reader->lines.cursor;
  if (read_spaced_blanks(reader))
    return true;
  reader->lines.cursor = start;
  reader->tokens.size = 0;
  Block block = {.count = 1, .tokens = &reader->tokens};
  LineKind kind = next_row(reader, block.rows);
  if (kind != LINE_ROW)
    return kind != LINE_TEXT;
  Plan plan = {.kind = PLAN_LINE, .taken = 1};
  if (!is_small_puzzle(reader, block.rows)) {
    gather(reader, &block);
    plan_block(&block, &plan);
  }
  return follow_plan(reader, &block, &plan);
}
