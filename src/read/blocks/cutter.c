#include "read/blocks/cutter.h"

#include "read/blocks/foreign.h"
#include "read/blocks/homemade.h"
#include "read/blocks/line.h"
#include "read/blocks/literal.h"
#include "read/blocks/loose.h"
#include "read/blocks/rows.h"
#include "read/blocks/shaped.h"
#include "read/blocks/table.h"
#include "read/formats/iss_text.h"
#include "read/formats/links.h"
#include "read/formats/one_line.h"

void cutter_open(Cutter *cutter, Input input, const ReadOptions *options) {
  window_open(&cutter->window, input, options);
  cutter->options = options;
}

void cutter_close(Cutter *cutter) {
  window_close(&cutter->window);
  RELEASE(cutter->tokens);
  RELEASE(cutter->columns);
  buffer_free(&cutter->line);
  buffer_free(&cutter->header);
  buffer_free(&cutter->header_glyphs);
}

void block_free(Block *block) {
  for (size_t i = 0; i < MOST_GRIDS; i++)
    RELEASE(block->grids[i]);
  RELEASE(block->tree.nodes);
}

bool cutter_lacks_memory(const Cutter *cutter, const Block *block) {
  bool failed = cutter->window.decoder.source.out_of_memory || block->tree.nodes.failed;
  for (size_t i = 0; i < MOST_GRIDS; i++)
    failed |= block->grids[i].failed;
  return failed || cutter->tokens.failed || cutter->columns.failed || cutter->line.failed ||
         cutter->header.failed || cutter->header_glyphs.failed;
}

/* A .sdk file has sections, of which only [Puzzle] is the puzzle. Their headings are prose. */
static bool cut_section(Cutter *cutter, Block *block) {
  CutterState *state = &cutter->state;
  Line line = line_at(cutter, block->start);
  Piece text = piece_trim(line.text);
  if (text.size > 3 && text.text[0] == '[' && text.text[text.size - 1] == ']' &&
      piece_count_if(text, is_letter) == text.size - 2) {
    state->in_sections |= piece_is(text, "[Puzzle]");
    state->skips_section =
        piece_is(text, "[State]") || (state->in_sections && !piece_is(text, "[Puzzle]"));
    return end_block(block, BLOCK_PROSE, line.end);
  }
  return state->skips_section && end_block(block, BLOCK_COMMENT, line.end);
}

/* Two things that stand for a puzzle begin as a comment does: a spreadsheet's error, and a 9x9 that
 * has # for its blanks. */
static bool cut_false_comment(Cutter *cutter, Block *block) {
  enum { FEWEST_GIVENS = 17 };
  Line line = line_at(cutter, block->start);
  if (!memchr(line.text.text, '#', line.text.size))
    return false;
  if (is_among(piece_trim(line.text), "#name? #value! #n/a #ref!")) {
    note_damage(&block->damage, block->start, "this is a spreadsheet's error, and no puzzle");
    return end_block(block, BLOCK_DAMAGE, line.end);
  }
  size_t blanks = 0, givens = 0;
  do {
    size_t cells = piece_count(line.text, "#123456789");
    if ((cells != 9 && cells != 81) || cells + piece_count(line.text, " ") < line.text.size)
      return false;
    blanks += piece_count(line.text, "#");
    givens += piece_count_if(line.text, is_digit);
  } while (blanks + givens < 81 && peek_line(cutter, line.end, &line));
  if (blanks + givens != 81 || givens < FEWEST_GIVENS)
    return false;
  note_damage(&block->damage, block->start, "# begins a comment; write each blank as 0 or a dot");
  return end_block(block, BLOCK_DAMAGE, line.end);
}

static bool cut_comment(Cutter *cutter, Block *block) {
  Line line = line_at(cutter, block->start);
  return is_comment(line.text) && end_block(block, BLOCK_COMMENT, line.end);
}

static bool cut_iss(Cutter *cutter, Block *block) {
  CutterState *state = &cutter->state;
  Line line = line_at(cutter, block->start);
  Piece last = state->in_iss ? line_at(cutter, state->last_iss).text : piece_of("");
  cutter->line.size = 0;
  buffer_append(&cutter->line, last.text, last.size);
  buffer_put(&cutter->line, '\0');
  buffer_append(&cutter->line, line.text.text, line.text.size);
  const char *both = buffer_string(&cutter->line);
  if (cutter->line.failed)
    return false;
  const char *text = both + last.size + 1;
  return (state->in_iss ? continues_iss(both, text) : begins_iss(text)) &&
         end_block(block, BLOCK_ISS, line.end);
}

/* Beside a puzzle on its line, a short link only says where that came from. */
static bool cut_link(Cutter *cutter, Block *block) {
  Line line = line_at(cutter, block->start);
  Link link = find_link(line.text.text, line.text.size);
  if (!link.kind ||
      (link.kind == LINK_SHORT && piece_count(line.text, "0123456789.") >= FEWEST_CELLS))
    return false;
  return end_block(block, BLOCK_LINK, line.end);
}

static bool cut_coded_line(Cutter *cutter, Block *block) {
  Line line = line_at(cutter, block->start);
  return is_one_line_variant(line.text.text, line.text.size) &&
         end_block(block, BLOCK_CODED, line.end);
}

/* In the order in which they get their turn. The first few go by how a line begins. */
static bool (*const kinds_of_block[])(Cutter *, Block *) = {
    cut_table_row,    cut_section,      cut_false_comment, cut_comment,    cut_foreign_file,
    cut_iss,          cut_stated_shape, cut_markup,        cut_loose_list, cut_cage_objects,
    cut_literal,      cut_table_header, cut_link,          cut_coded_line, cut_samurai,
    cut_cage_map,     cut_clear_line,   cut_lettered_map,  cut_rows,       cut_cage_list,
    cut_unclear_line,
};

static void start_block(Block *block, uint64_t start) {
  block->start = block->first = start;
  block->last = 0;
  block->layout = LAYOUT_LINE;
  block->grid_count = 0;
  block->drawn = (Shape){0};
  block->damage.problem[0] = '\0';
  block->spoils_last_grid = block->is_item = block->is_first_row = block->is_all = false;
}

/* A row of a spreadsheet may be nothing but tabs, and a blank nothing but a space. */
static bool is_empty_line(const Cutter *cutter, Line line) {
  return !piece_trim(line.text).size && piece_count(line.text, "\t") < MIN_SIDE - 1 &&
         !line.is_cut && !(line.text.size && line.text.at < cutter->state.loose_until);
}

/* A list may be longer than any line is allowed to be, so it is tried before the line is loaded. */
static bool cut_long_line(Cutter *cutter, Block *block) {
  Line line;
  if (cut_literal(cutter, block))
    return true;
  if (window_line(&cutter->window, block->start, LONGEST_LINE, &line) && !line.is_cut)
    return false;
  if (!cutter->window.decoder.source.failure)
    window_fail(&cutter->window, block->start, "this line is longer than the limit of 64 MiB");
  return end_block(block, BLOCK_END, block->start);
}

static void cut_any_block(Cutter *cutter, Block *block) {
  Line line;
  bool has_line;
  block->after_gap = false;
  start_block(block, cutter->state.at);
  if (cutter->state.open_lists && cut_list_item(cutter, block))
    return;
  while ((has_line = peek_line(cutter, block->start, &line)) && is_empty_line(cutter, line)) {
    block->after_gap = true;
    start_block(block, line.end);
  }
  if (!has_line || refuse_binary_data(cutter, line)) {
    end_block(block, BLOCK_END, block->start);
    return;
  }
  block->after_gap |= piece_begins(line.text, "- "); /* the next item of a list in YAML */
  if (is_divider(line.text) ? end_block(block, BLOCK_DIVIDER, line.end)
                            : line.is_cut && cut_long_line(cutter, block))
    return;
  for (size_t i = 0; i < COUNT_OF(kinds_of_block); i++)
    if (kinds_of_block[i](cutter, block))
      return;
  end_block(block, BLOCK_PROSE, line_at(cutter, block->start).end);
}

static void remember_block(CutterState *state, const Block *block) {
  state->at = block->end;
  if (block->kind == BLOCK_COMMENT)
    return;
  state->in_iss = block->kind == BLOCK_ISS;
  state->last_iss = block->start;
  state->tried_loose &= block->kind != BLOCK_DIVIDER;
  state->has_puzzle |= block->kind > BLOCK_COMMENT;
  if (block->kind == BLOCK_DIVIDER) {
    state->above[0] = state->above[1] = (Neighbour){0};
  } else if (block->kind != BLOCK_DAMAGE || block->layout != LAYOUT_LINE) {
    bool is_line = block->kind == BLOCK_GRIDS && block->layout == LAYOUT_LINE;
    state->above[1] = state->above[0];
    state->above[0] = is_line ? neighbour_of(tokens_of(block->grids), block->start)
                              : (Neighbour){.is_text = true};
  }
}

/* The last line of ISS text and the last row of a grid may be looked at again. */
static uint64_t oldest_offset(const CutterState *state) {
  return state->in_iss                                     ? state->last_iss
         : state->grid_end && state->grid_end == state->at ? state->grid_last_row
                                                           : state->at;
}

bool cut_block(Cutter *cutter, bool may_block, Block *block) {
  Window *window = &cutter->window;
  CutterState before = cutter->state;
  window->released =
      oldest_offset(&before) < window->pinned ? oldest_offset(&before) : window->pinned;
  window->may_block = may_block;
  window->starved = false;
  cut_any_block(cutter, block);
  if (window->starved) {
    cutter->state = before;
    return false;
  }
  assert(block->kind == BLOCK_END || block->end > before.at || before.open_lists);
  remember_block(&cutter->state, block);
  return true;
}

bool is_between_puzzles(const Cutter *cutter) {
  const CutterState *state = &cutter->state;
  return !state->table.delimiter && !state->open_lists && !state->in_iss && !state->skips_section;
}

void skip_plain_lines(Cutter *cutter, uint64_t end, size_t count, char blank) {
  CutterState *state = &cutter->state;
  Neighbour line = {.cells = 81, .blank = blank};
  state->above[1] = count > 1 ? line : state->above[0];
  state->above[0] = line;
  state->at = end;
  state->has_puzzle = state->tried_loose = true;
}
