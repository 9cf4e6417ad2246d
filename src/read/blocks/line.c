#include "read/blocks/line.h"

#include "read/blocks/table.h"
#include "read/cells/cells.h"
#include "read/cells/hodoku.h"
#include "read/cells/likeness.h"
#include "read/cells/patches.h"
#include "read/cells/row.h"
#include "read/cells/stretch.h"

enum { FEWEST_IN_STRETCH = FEWEST_CELLS - 1 };

static bool is_digit_or_dot(char glyph) { return is_digit(glyph) || glyph == '.'; }

Neighbour neighbour_of(Tokens cells, uint64_t start) {
  size_t blanks;
  return (Neighbour){cells.count, cells.count ? cells.items->at - start : 0,
                     commonest_blank(cells, &blanks), false};
}

/* The two lines on either side, empty ones and comments aside. */
typedef struct {
  Neighbour above[2], below[2];
} Neighbours;

static Neighbour look_at(Cutter *cutter, Piece line) {
  Stretches stretches = stretches_of(line);
  for (Stretch stretch; next_stretch(&stretches, &stretch);) {
    if (!is_puzzle_size(stretch.cells))
      continue;
    split_stretch(&stretch, &cutter->tokens);
    Tokens cells = tokens_of(&cutter->tokens);
    if (stretch.cells > LONGEST_ROW ? resembles_puzzle(cells, cutter->options->symbols)
                                    : fit_small_puzzle(cells))
      return neighbour_of(cells, line.at);
  }
  return (Neighbour){.is_text = true};
}

static Neighbours find_neighbours(Cutter *cutter, uint64_t start) {
  enum { MOST_LINES = 8 };
  Neighbours near = {{cutter->state.above[0], cutter->state.above[1]}, {{0}}};
  Line line = line_at(cutter, start);
  for (size_t found = 0, i = 0; found < 2 && i < MOST_LINES; i++) {
    if (!peek_line(cutter, line.end, &line) || is_divider(line.text) || line.is_cut)
      break;
    if (piece_trim(line.text).size && !is_comment(line.text))
      near.below[found++] =
          line.text.size < FEWEST_CELLS ? (Neighbour){.is_text = true} : look_at(cutter, line.text);
  }
  return near;
}

/* The size that the two nearest puzzles share, or 0. */
static size_t shared_size(const Neighbours *near) {
  const Neighbour *above = near->above, *below = near->below;
  if (above->cells && below->cells)
    return above->cells == below->cells ? above->cells : 0;
  const Neighbour *side = above->cells ? above : below;
  return side[0].cells == side[1].cells ? side->cells : 0;
}

/* For blanks only. Zeros are a puzzle, and so are dots, unless they tell of progress, as in
 * "Solving ...... done". */
static bool is_empty_puzzle(const Stretch *stretch, Tokens cells, Piece line) {
  size_t blanks;
  char blank = commonest_blank(cells, &blanks);
  bool is_nearly_81 = cells.count >= 79 && cells.count <= 83;
  if (blanks < cells.count || !(is_puzzle_size(cells.count) || (blank == '0' && is_nearly_81)))
    return false;
  bool has_words = piece_count_if(line, is_letter) || piece_count(line, "%");
  if (blank == '.' && stretch->packed && has_words)
    return cells.count > LONGEST_ROW && piece_count(line, ",;\t=:\"#");
  return is_one_of(blank, "0.") || (!blank && stretch->delimiter != ';') || piece_count(line, "[,");
}

/* 81 dashes or stars draw a line, unless the puzzles around them have that blank, or there is
 * nothing else. */
static bool may_be_ruled_line(const Stretch *stretch, Tokens cells) {
  size_t blanks;
  return is_one_of(commonest_blank(cells, &blanks), "-*_+xX?") && blanks == 81 &&
         stretch->cells == 81;
}

static bool is_blank_of_list(Cutter *cutter, uint64_t start, char blank) {
  Neighbours near = find_neighbours(cutter, start);
  bool is_alone = !cutter->state.has_puzzle && !near.below->cells && !near.below->is_text;
  return is_alone || near.above->blank == blank || near.below->blank == blank;
}

/* Such as the 0.03124320411023 of a log. A puzzle does not have both kinds of blank. */
static bool is_fraction(Piece text) {
  return text.size <= LONGEST_ROW && is_digit(*text.text) && piece_count(text, "0") &&
         piece_count(text, ".") == 1 && piece_count_if(text, is_digit_or_dot) == text.size;
}

static bool is_grid(const Stretch *stretch, Tokens cells, Piece line, const char *symbols) {
  if (is_fraction(stretch->text))
    return false;
  if (resembles_puzzle(cells, symbols) || classify_map(cells, (Shape){0}) ||
      are_pencil_marks(cells) || are_one_hot(cells) || looks_like_samurai(cells))
    return true;
  /* Digits that repeat too often are a wrong puzzle, and no other text, if they stand alone. */
  bool is_alone = piece_unquote(line).size <= stretch->text.size + 1;
  if (piece_count_if(stretch->text, is_letter))
    return false;
  if (stretch->packed && piece_count_if(stretch->text, is_digit_or_dot) == stretch->cells)
    return cells.count == 81 || (is_alone && cells.count > LONGEST_ROW &&
                                 (cells.count <= 83 || cells.count > MAX_CELLS));
  Evidence evidence = {0};
  if (!is_alone || !is_puzzle_size(cells.count))
    return is_alone && cells.count > MAX_CELLS;
  weigh_cells(&evidence, cells, side_of(cells.count), symbols);
  return !evidence.strays;
}

/* Keeps the largest grids of the line. An id of 16 digits is no rival to a 9x9. */
static void keep_grid(Block *block, const Stretch *stretch, TokenList *cells) {
  size_t kept = block->grid_count ? block->grids->size : 0;
  if (4 * kept < 3 * cells->size) {
    block->grid_count = 0;
    block->first = stretch->text.at;
  }
  if (4 * cells->size < 3 * kept || block->grid_count == MOST_GRIDS)
    return;
  TokenList spare = block->grids[block->grid_count];
  block->grids[block->grid_count++] = *cells;
  *cells = spare;
  block->last = piece_end(stretch->text);
}

/* An empty grid that may be a ruled line is left in `ruled`, since settling that looks ahead. */
static void find_clear_grids(Cutter *cutter, Piece line, Block *block, Stretch *ruled) {
  Stretches stretches = stretches_of(line);
  for (Stretch stretch; next_stretch(&stretches, &stretch);) {
    if (stretch.cells < FEWEST_IN_STRETCH)
      continue;
    split_stretch(&stretch, &cutter->tokens);
    Tokens cells = tokens_of(&cutter->tokens);
    if (count_blanks(cells) < cells.count ? is_grid(&stretch, cells, line, cutter->options->symbols)
                                          : is_empty_puzzle(&stretch, cells, line))
      keep_grid(block, &stretch, &cutter->tokens);
    else if (may_be_ruled_line(&stretch, cells))
      *ruled = stretch;
  }
}

static bool give_up(Block *block) {
  block->grid_count = 0;
  block->first = block->start;
  block->last = 0;
  return false;
}

/* "Saved 2024010112300000" has the digits of a 4x4. After a word, so few digits are a puzzle only
 * if they keep its rules, if the word promises one, or if they are in a list of small puzzles. */
static bool is_named_number(Cutter *cutter, const Block *block) {
  Tokens cells = tokens_of(block->grids);
  Piece label = window_piece(&cutter->window, block->start, block->first);
  Piece number = window_piece(&cutter->window, block->first, block->last);
  Shape shape;
  if (cells.count > LONGEST_ROW || piece_count_if(number, is_digit) < number.size ||
      !piece_count_if(label, is_letter) || role_of(label) >= ROLE_ANSWER ||
      (fit_small_puzzle(cells) && shape_for_side(side_of(cells.count), &shape) &&
       !has_clash(cells, shape)))
    return false;
  Neighbours near = find_neighbours(cutter, block->start);
  size_t neighbour = near.above->cells ? near.above->cells : near.below->cells;
  return !neighbour || neighbour > LONGEST_ROW;
}

static bool find_grids(Cutter *cutter, Piece line, Block *block) {
  Stretch ruled = {0};
  block->grid_count = 0;
  find_clear_grids(cutter, line, block, &ruled);
  if (block->grid_count && is_named_number(cutter, block))
    return give_up(block);
  if (block->grid_count || !ruled.cells || !is_blank_of_list(cutter, line.at, *ruled.text.text))
    return block->grid_count;
  ruled.text = window_piece(&cutter->window, ruled.text.at, piece_end(ruled.text));
  split_stretch(&ruled, &cutter->tokens);
  keep_grid(block, &ruled, &cutter->tokens);
  return true;
}

/* A space or a comma amid 81 cells leaves two words, of which one may have a puzzle's size. */
static bool is_broken_up(Cutter *cutter, Piece line, const Block *block, Damage *damage) {
  enum { FEWEST = 72, MOST = 90 };
  size_t found = block->grid_count ? block->grids->size : 0;
  if (found >= 79 || (block->grid_count > 1 && is_puzzle_size(found)) || line.size < FEWEST)
    return false;
  uint64_t first_gap = 0;
  CLEAR(cutter->tokens);
  bool spaces_are_blanks = line.size == 81 && piece_count(line, " 123456789") == 81;
  for (Piece word, rest = line; next_word(&rest, is_cell_glyph, &word);)
    if (piece_count_if(word, is_digit_or_dot) == word.size) {
      first_gap = first_gap ? first_gap : piece_end(word);
      push_each_character(&cutter->tokens, word);
    }
  Tokens cells = tokens_of(&cutter->tokens);
  bool has_ratings = found && is_puzzle_size(found) && (cells.count < 80 || cells.count > 82);
  if (spaces_are_blanks && cells.count >= 17 && cells.count < 60 && piece_has(line, "   "))
    return !note_damage(damage, line.at,
                        "this seems to be a puzzle with spaces for its blanks; on "
                        "one line, write each as 0 or a dot");
  return cells.count >= FEWEST && cells.count <= MOST && cells.count > found && !has_ratings &&
         resembles_puzzle(cells, NULL) &&
         !note_damage(damage, first_gap,
                      "this looks like a puzzle, but other characters or uneven gaps break it up");
}

static bool could_begin_like(Tokens cells, Neighbour neighbour) {
  Shape shape;
  size_t blanks;
  return shape_for_side(side_of(neighbour.cells), &shape) && could_begin_puzzle(cells, shape) &&
         (commonest_blank(cells, &blanks) == neighbour.blank || !blanks);
}

/* A line that is cut short may happen to have 16, 36 or 64 cells. */
static void refuse_smaller_than_neighbours(Cutter *cutter, Block *block) {
  size_t cells = block->grids->size;
  if (cells >= 81 || !is_puzzle_size(cells) || cutter->state.above->cells == cells ||
      cutter->options->box.side)
    return;
  Neighbours near = find_neighbours(cutter, block->start);
  if (shared_size(&near) > cells &&
      could_begin_like(tokens_of(block->grids), near.above->cells ? *near.above : *near.below))
    note_damage(&block->damage, LAST(*block->grids).at,
                "found %zu cells, but the puzzles around this one have %zu; if it is a smaller "
                "one, put a line \"---\" before it and after it",
                cells, shared_size(&near));
}

static bool end_line(Cutter *cutter, Block *block) {
  size_t delimiters;
  refuse_smaller_than_neighbours(cutter, block);
  if (block->grids->size == 2 * cutter->state.above->cells)
    note_damage(&block->damage, block->first,
                "this line has the cells of two puzzles; is a line end missing?");
  char delimiter = find_delimiter(line_at(cutter, block->start).text, &delimiters);
  return end_block(block, BLOCK_GRIDS, record_at(cutter, block->start, delimiter).end);
}

static bool is_clearly_no_row(const Cutter *cutter, const Block *block) {
  Tokens cells = tokens_of(block->grids);
  if (cutter->options->box.side)
    return cells.count > LONGEST_ROW || cells.count == cutter->options->box.cells;
  return cells.count > LONGEST_ROW || (fit_small_puzzle(cells) && has_repeated_value(cells));
}

bool cut_clear_line(Cutter *cutter, Block *block) {
  Line line = line_at(cutter, block->start);
  if (line.text.size < FEWEST_CELLS)
    return false;
  block->grid_count = 1;
  block->grids->size = 0;
  if (line.text.size > 81 && (split_candidate_lists(line.text, 81, block->grids) ||
                              split_hodoku(piece_trim(line.text), block->grids, &block->damage)))
    return end_block(block, BLOCK_GRIDS, line.end);
  if (!find_grids(cutter, line.text, block) || !is_clearly_no_row(cutter, block))
    return give_up(block);
  is_broken_up(cutter, line_at(cutter, block->start).text, block, &block->damage);
  return end_line(cutter, block);
}

static bool is_date(Piece text) {
  return text.size <= 10 && piece_count(text, ".") == 2 && is_digit(*text.text) && text.size >= 8 &&
         piece_number(piece_from(text, text.size - 4)) >= 1900;
}

static bool is_like_cell(char glyph) { return is_digit(glyph) || is_one_of(glyph, "._*x?Oo"); }

/* Is the line one of a list of puzzles that has no titles? A lone 0 may end a list. */
static bool is_within_list(const Neighbours *near, size_t size) {
  const Neighbour *above = near->above, *below = near->below;
  bool has_titles = (above[1].is_text || below[1].is_text) && !above[1].cells && !below[1].cells;
  return above->cells && !has_titles && (below->cells || (!below->is_text && size > 1));
}

/* Within such a list, whatever is mostly cells is what is left of a puzzle. Next to a puzzle
 * elsewhere, it has to begin as one does, and not as a number or a date. Where the puzzles come
 * after an id or in a link, cells in that very place are enough. */
static bool is_rest_of_puzzle(Cutter *cutter, Piece line, uint64_t start, Damage *damage) {
  Piece cells = {0}, word;
  for (Piece rest = line; next_word(&rest, is_like_cell, &word);)
    cells = word.size >= cells.size && piece_count_if(word, is_digit_or_dot) ? word : cells;
  size_t indent = cells.at - start, like_cells = piece_count_if(line, is_like_cell);
  bool is_bare = 2 * like_cells > line.size && !is_date(line) && !piece_count(line, ":/=-");
  bool begins_puzzle =
      is_bare && cells.at == line.at && cells.size > 2 &&
      (piece_has(cells, "..") || piece_count(cells, "0") > 1 || *cells.text == '.');
  bool has_prefix = cells.size > 3 && cells.at > line.at;
  bool has_zero = piece_count(cells, "0") && !piece_count(cells, ".");
  bool is_progress = cells.size < line.size && cells.size > 9 && !piece_count_if(cells, is_digit);
  if (!cells.size || is_progress ||
      !(has_prefix || begins_puzzle || (is_bare && cutter->state.above->cells)))
    return false;
  Neighbours near = find_neighbours(cutter, start);
  const Neighbour *nearest = near.above->cells ? near.above : near.below;
  if (!nearest->cells || (has_zero && nearest->blank != '0'))
    return false;
  bool is_rest = (has_prefix && nearest->indent == indent) || begins_puzzle ||
                 (is_bare && is_within_list(&near, line.size));
  return is_rest &&
         !note_damage(damage, piece_end(cells), "found %zu cells, but the puzzle %s has %zu",
                      cells.size, nearest == near.above ? "above" : "below", nearest->cells);
}

bool cut_unclear_line(Cutter *cutter, Block *block) {
  Line line = line_at(cutter, block->start);
  Piece text = piece_trim(line.text);
  if (!text.size)
    return false;
  if (has_rounded_number(text)) {
    note_damage(&block->damage, text.at, "%s", rounded_by_spreadsheet);
    return end_block(block, BLOCK_DAMAGE, line.end);
  }
  bool has_grids = text.size >= FEWEST_IN_STRETCH && find_grids(cutter, line.text, block);
  text = piece_trim(line_at(cutter, block->start).text);
  if (is_broken_up(cutter, text, block, &block->damage) || has_grids)
    return block->grid_count ? end_line(cutter, block) : end_block(block, BLOCK_DAMAGE, line.end);
  return is_rest_of_puzzle(cutter, text, block->start, &block->damage) &&
         end_block(block, BLOCK_DAMAGE, line.end);
}
