#include "read/blocks/loose.h"

#include "read/blocks/homemade.h"
#include "read/cells/givens.h"
#include "read/cells/likeness.h"

enum { LONGEST_SURVEY = 4 << 20 };

typedef enum {
  HOLDS_NOTHING,
  HOLDS_TITLE,
  HOLDS_CELL,
  HOLDS_COUNT,
  HOLDS_GIVENS,
  HOLDS_OTHER
} Holds;

typedef struct {
  Piece numbers[3];
  size_t filled;
  size_t givens, unmarked; /* the latter have neither a bracket nor a name to set them apart */
  size_t packed;           /* as "127" */
  bool has_free_word, is_marked;
} LineScan;

static void add_given(LineScan *scan, Givens *givens) {
  if (givens && givens->size <= MAX_CELLS)
    PUSH(*givens, (Given){piece_number(scan->numbers[0]), piece_number(scan->numbers[1]),
                          token_of(scan->numbers[2])});
  scan->givens++;
  scan->unmarked += !scan->is_marked;
  scan->is_marked = false;
  scan->filled = 0;
}

static void scan_number(LineScan *scan, Piece digits, Givens *givens) {
  bool is_packed = digits.size == 3 && !scan->filled;
  scan->packed += is_packed;
  scan->has_free_word |= digits.size > 2 && !is_packed;
  for (size_t i = 0; i < (is_packed ? 3 : 1); i++)
    scan->numbers[scan->filled++] = is_packed ? piece_slice(digits, i, 1) : digits;
  if (scan->filled == 3)
    add_given(scan, givens);
}

static bool is_in_name(char glyph) { return is_letter(glyph) || glyph == '_'; }

/* A name may stand before a bracket or an equals sign, and "r" and "c" before numbers. */
static LineScan scan_line(Piece line, Givens *givens) {
  LineScan scan = {0};
  for (Piece word; line.size;) {
    if (is_digit(*line.text)) {
      next_word(&line, is_digit, &word);
      scan_number(&scan, word, givens);
    } else if (is_in_name(*line.text)) {
      next_word(&line, is_in_name, &word);
      scan.is_marked = true;
      scan.has_free_word |= !is_among(word, "r c v row col column val value") &&
                            !is_one_of(piece_at(piece_trim(line), 0), "([=");
    } else {
      scan.is_marked |= is_one_of(*line.text, "([");
      scan.has_free_word |= !is_one_of(*line.text, " \t,;:=()[]") && !piece_begins(line, "->");
      line = piece_from(line, piece_begins(line, ").") || piece_begins(line, "->") ? 2 : 1);
    }
  }
  return scan;
}

/* "5 3 0 0 7 0 0 0 0" and "530 070 000" are rows, so several givens on a line must be set apart, or
 * be more groups than a row has. */
static Holds classify_line(Piece line) {
  enum { FEWEST_PACKED = 8, MOST_DIGITS_IN_TITLE = 12 };
  Piece text = piece_trim(line);
  if (is_comment(text) || !line.size)
    return HOLDS_NOTHING;
  if (text.size <= 2 && piece_is_cell(text))
    return HOLDS_CELL;
  LineScan scan = scan_line(text, NULL);
  if (piece_count(text, "\"{<") || piece_count(text, "[(") != piece_count(text, "])"))
    return HOLDS_OTHER;
  if (scan.has_free_word || (!scan.givens && !scan.filled))
    return piece_count(text, "0123456789.") <= MOST_DIGITS_IN_TITLE && is_letter(*text.text)
               ? HOLDS_TITLE
               : HOLDS_OTHER;
  if (!scan.givens)
    return HOLDS_COUNT;
  bool are_apart = scan.givens == 1 || !scan.unmarked ||
                   (scan.packed == scan.givens && scan.packed >= FEWEST_PACKED);
  return are_apart && !scan.filled ? HOLDS_GIVENS : HOLDS_OTHER;
}

/* Looks through the input, up to the next divider, and notes how far it is loose. */
static void survey(Cutter *cutter, uint64_t start) {
  size_t lines[HOLDS_OTHER + 1] = {0};
  Line line = {.end = start};
  uint64_t end = start;
  cutter->state.tried_loose = true;
  while (end - start < LONGEST_SURVEY && peek_line(cutter, end, &line) && !is_divider(line.text)) {
    if (++lines[classify_line(line.text)] && lines[HOLDS_OTHER])
      return;
    end = line.end;
  }
  size_t data = lines[HOLDS_GIVENS] + lines[HOLDS_CELL];
  if (data && lines[HOLDS_TITLE] <= 3 + data / 4)
    cutter->state.loose_until = end - start < LONGEST_SURVEY ? end : UINT64_MAX;
}

/* Empty lines may part the rows. Cells that are more than one grid can have are 9x9 puzzles. */
static bool cut_cell_lines(Cutter *cutter, Block *block) {
  TokenList *cells = block->grids;
  uint64_t end = block->start, after_81 = 0;
  bool has_large_values = false;
  cells->size = 0;
  for (Line line = {.end = end}; cells->size <= MAX_CELLS && peek_line(cutter, line.end, &line);) {
    Holds holds = classify_line(line.text);
    if (holds != HOLDS_CELL && holds != HOLDS_NOTHING)
      break;
    if (holds == HOLDS_NOTHING)
      continue;
    push_token(cells, piece_trim(line.text));
    has_large_values |= cells->size && value_code(&LAST(*cells)) > 9;
    end = line.end;
    after_81 = cells->size == 81 ? end : after_81;
  }
  if (!has_large_values && cells->size && (cells->size % 81 == 0 || cells->size > MAX_CELLS)) {
    cells->size = 81;
    end = after_81;
  }
  if (!resembles_puzzle(tokens_of(cells), cutter->options->symbols) ||
      tokens_ascend(tokens_of(cells))) {
    bool is_count = cells->size < MIN_SIDE;
    return !is_count && end_block(block, BLOCK_COMMENT, end);
  }
  block->grid_count = 1;
  return end_block(block, BLOCK_GRIDS, end);
}

/* Empty lines part the rows or bands of one list, or else lists that each cross the whole grid. */
static bool crosses_grid(const Givens *givens, size_t first) {
  Digits rows = 0, columns = 0;
  for (size_t i = first; i < givens->size; i++) {
    rows |= digit_bit((unsigned)givens->items[i].row % 64);
    columns |= digit_bit((unsigned)givens->items[i].column % 64);
  }
  return count_digits(rows) > 3 && count_digits(columns) > 3;
}

static bool is_all_zero(const Given *given) {
  return !given->row && !given->column && given->value.text[0] == '0';
}

/* Returns where the list ends. One line may be a whole list, and "0 0 0" may end one. */
static uint64_t gather_givens(Cutter *cutter, uint64_t end, Givens *givens, Damage *damage) {
  enum { FEWEST_IN_WHOLE_LINE = 17 };
  size_t paragraph = 0;
  for (Line line = {.end = end}; peek_line(cutter, line.end, &line) && !is_divider(line.text);) {
    Holds holds = classify_line(line.text);
    size_t before = givens->size;
    if (holds == HOLDS_NOTHING && !crosses_grid(givens, paragraph)) {
      paragraph = before;
      continue;
    }
    if (holds == HOLDS_COUNT)
      note_damage(damage, line.text.at, "a given needs a row, a column and a value");
    else if (holds != HOLDS_GIVENS)
      break;
    scan_line(line.text, givens);
    end = line.end;
    bool is_terminator = givens->size > MIN_SIDE && is_all_zero(&LAST(*givens));
    givens->size -= is_terminator;
    if (is_terminator || (!before && givens->size >= FEWEST_IN_WHOLE_LINE))
      break;
  }
  return end;
}

/* Above the list may stand its side, the number of its givens, or both, as in "9 9 23". */
static unsigned read_heading(Piece heading, Givens *givens, Damage *damage) {
  const Given *top = givens->items;
  if (top->row == top->column && (size_t)token_number(&top->value) == givens->size - 1 &&
      token_number(&top->value) > top->row)
    memmove(givens->items, givens->items + 1, --givens->size * sizeof *top);
  unsigned side = likely_side(givens), stated = 0;
  for (Piece word; next_word(&heading, is_digit, &word);) {
    unsigned number = (unsigned)piece_number(word);
    if (number == 9 && side < 9 && givens->size != 9)
      stated = number;
    else if (number > side && number != side * side && number != givens->size)
      note_damage(damage, word.at, "this is neither the number of givens nor their side");
  }
  return stated;
}

static bool cut_givens(Cutter *cutter, uint64_t first_given, Block *block) {
  Givens givens = {0};
  uint64_t end = gather_givens(cutter, first_given, &givens, &block->damage);
  bool is_list = givens.size >= MIN_SIDE && !could_be_cells(&givens);
  if (is_list) {
    Piece heading = window_piece(&cutter->window, block->start, first_given);
    unsigned side = read_heading(heading, &givens, &block->damage);
    place_givens(&givens, cutter->options->box.side ? cutter->options->box.side : side,
                 block->grids, &block->damage);
    block->grid_count = 1;
  } else if (givens.size < MIN_SIDE) {
    note_damage(&block->damage, first_given,
                "these are too few givens to show the grid's size; write out its rows");
  }
  cutter->tokens.failed |= givens.failed;
  RELEASE(givens);
  return (is_list || *block->damage.problem) && end_block(block, BLOCK_GRIDS, end);
}

bool cut_loose_list(Cutter *cutter, Block *block) {
  if (!cutter->state.tried_loose)
    survey(cutter, block->start);
  if (block->start >= cutter->state.loose_until)
    return false;
  if (cut_cage_list(cutter, block)) /* whose lines may look like givens */
    return true;
  Line line = line_at(cutter, block->start), next;
  Holds holds = classify_line(line.text);
  bool is_heading = (holds == HOLDS_CELL || holds == HOLDS_COUNT) &&
                    peek_line(cutter, line.end, &next) && classify_line(next.text) == HOLDS_GIVENS;
  bool is_cut = holds == HOLDS_GIVENS || is_heading
                    ? cut_givens(cutter, is_heading ? line.end : block->start, block)
                    : holds == HOLDS_CELL && cut_cell_lines(cutter, block);
  block->layout = is_cut ? LAYOUT_OTHER : block->layout;
  return is_cut;
}
