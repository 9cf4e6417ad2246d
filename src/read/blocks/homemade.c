#include "read/blocks/homemade.h"

#include "puzzle/rule.h"
#include "read/cells/patches.h"
#include "read/formats/homemade/homemade.h"

static bool may_be_names(Piece line) {
  return line.size <= 6 * MAX_VARIANT_SIDE && !piece_count(line, ".=");
}

bool cut_lettered_map(Cutter *cutter, Block *block) {
  Line line = line_at(cutter, block->start);
  TokenList *names = block->grids;
  if (!may_be_names(line.text) || piece_count(line.text, "0") > 5)
    return false;
  names->size = 0;
  push_names(names, line.text);
  size_t side = names->size, letters = piece_count_if(line.text, is_letter);
  if (side < MIN_SIDE || side > MAX_VARIANT_SIDE || (!letters && piece_count(line.text, "0")))
    return false;
  for (size_t row = 1; row < side; row++) {
    if (!peek_line(cutter, line.end, &line) || !may_be_names(line.text))
      return false;
    push_names(names, line.text);
    letters += piece_count_if(line.text, is_letter);
    if (names->size != (row + 1) * side)
      return false;
  }
  if (!letters || !classify_map(tokens_of(names), (Shape){0}))
    return false;
  block->grid_count = 1;
  block->layout = LAYOUT_OTHER;
  return end_block(block, BLOCK_GRIDS, line.end);
}

typedef struct {
  size_t cages;
  size_t firsts, seconds, lasts; /* the sums of the lines' first numbers, and so on */
  size_t numbers, total;         /* how many numbers there are in all, and their sum */
} CageCounts;

static bool count_cage(Piece line, CageCounts *counts) {
  size_t numbers = 0, first = 0, last = 0;
  if (2 * piece_count_if(line, is_letter) > line.size)
    return false;
  for (Piece word; next_word(&line, is_digit, &word); numbers++) {
    if (word.size > 3)
      return false;
    last = (size_t)piece_number(word);
    first = numbers ? first : last;
    counts->seconds += numbers == 1 ? last : 0;
    counts->total += last;
  }
  counts->cages++;
  counts->firsts += first;
  counts->lasts += last;
  counts->numbers += numbers;
  return numbers >= 2;
}

/* Are these as many numbers, and with the same sum, as it takes to name each cell once? That may be
 * by row and column, by the two run together, or by an index, each from 0 or from 1. */
static bool name_each_cell(size_t count, size_t sum, size_t side) {
  size_t cells = side * side;
  for (size_t base = 0; base <= 1; base++) {
    size_t rows = cells * (side - 1 + 2 * base) / 2, indexes = cells * (cells - 1 + 2 * base) / 2;
    if (count == 2 * cells ? sum == 2 * rows
                           : count == cells && (sum == 11 * rows || sum == indexes))
      return true;
  }
  return false;
}

/* A line may also say how many cells it has. */
static bool cover_a_grid(CageCounts counts) {
  for (size_t side = MIN_SIDE; side <= MAX_VARIANT_SIDE; side++) {
    size_t cells = side * side, sums = grid_total(side);
    size_t count = counts.numbers - counts.cages, sum = counts.total - sums;
    if ((counts.firsts == sums || counts.seconds == sums || counts.lasts == sums) &&
        (name_each_cell(count, sum, side) ||
         name_each_cell(count - counts.cages, sum - cells, side)))
      return true;
  }
  return false;
}

/* Where a list that begins at the offset has covered a grid, or 0. `seen` is how far it looked. */
static uint64_t find_end_of_cages(Cutter *cutter, uint64_t start, uint64_t *seen) {
  CageCounts counts = {0};
  Line line = {.end = start};
  while (counts.cages < MAX_RULE_CELLS && peek_line(cutter, line.end, &line) &&
         count_cage(line.text, &counts)) {
    *seen = line.end;
    if (cover_a_grid(counts))
      return line.end;
  }
  return 0;
}

/* The first line may be a heading, such as "9 30". */
bool cut_cage_list(Cutter *cutter, Block *block) {
  uint64_t *seen = &cutter->state.no_cages_until;
  Line first = line_at(cutter, block->start);
  if (block->start < *seen || !piece_count_if(first.text, is_digit))
    return false;
  bool may_be_heading = first.text.size < 8 && !piece_count_if(first.text, is_letter);
  Extent *cages = &block->cages;
  *cages = (Extent){block->start, find_end_of_cages(cutter, block->start, seen)};
  if (!cages->end && may_be_heading)
    *cages = (Extent){first.end, find_end_of_cages(cutter, first.end, seen)};
  block->layout = cages->end ? LAYOUT_OTHER : block->layout;
  return cages->end && end_block(block, BLOCK_CAGES, cages->end);
}

bool cut_cage_objects(Cutter *cutter, Block *block) {
  enum { LONGEST_CAGE = 250 };
  Piece line = piece_trim(line_at(cutter, block->start).text);
  return piece_at(line, 0) == '{' && line.size < LONGEST_CAGE && piece_count(line, ":") == 2 &&
         piece_has(line, "cells") && (piece_has(line, "sum") || piece_has(line, "total")) &&
         cut_cage_list(cutter, block);
}

/* Passes over empty lines, and headings such as "# Sums:". */
static uint64_t skip_headings(Cutter *cutter, uint64_t at) {
  enum { MOST_LINES = 4 };
  Line line;
  for (int i = 0; i < MOST_LINES && peek_line(cutter, at, &line) && !is_divider(line.text); i++) {
    for (Piece word; next_word(&line.text, is_alphanumeric, &word);)
      if (!is_among(word, "cage cages map layout sum sums total totals values clues"))
        return at;
    at = line.end;
  }
  return at;
}

static bool has_too_many_zeros(Tokens names) {
  size_t zeros = 0;
  for (size_t i = 0; i < names.count; i++)
    zeros += !token_number(&names.items[i]);
  return zeros > 9;
}

/* The rows of a solution have none. */
static bool has_equal_neighbours(Tokens names, size_t width) {
  for (size_t i = 1; i < names.count; i++)
    if ((i % width && !strcmp(names.items[i].text, names.items[i - 1].text)) ||
        (i >= width && !strcmp(names.items[i].text, names.items[i - width].text)))
      return true;
  return false;
}

/* Where a map of cages that begins at the offset ends, or 0. It has one line, or one for each row.
 */
static uint64_t find_end_of_map(Cutter *cutter, uint64_t start) {
  TokenList *names = &cutter->tokens;
  Line line = {.end = start};
  size_t rows = 0, width = 0;
  names->size = 0;
  do {
    if (!peek_line(cutter, line.end, &line) || line.text.size > 4 * MAX_RULE_CELLS ||
        piece_find(line.text, ".=") < line.text.size)
      return 0;
    push_names(names, line.text);
    width = rows++ ? width : names->size;
    if (width < MIN_SIDE || names->size != rows * width || has_too_many_zeros(tokens_of(names)))
      return 0;
    if (rows == 2 && !has_equal_neighbours(tokens_of(names), width))
      return 0;
    if ((rows == 1 || rows == width) && classify_map(tokens_of(names), (Shape){0}) == MAP_OF_CAGES)
      return line.end;
  } while (rows < width && width <= MAX_VARIANT_SIDE);
  return 0;
}

static bool are_proved(Cutter *cutter, const Block *block) {
  Draft draft = {0};
  bool is_read =
      read_cage_map(&draft, window_piece(&cutter->window, block->cages.start, block->cages.end),
                    window_piece(&cutter->window, block->sums.start, block->sums.end));
  cutter->tokens.failed |= draft_lacks_memory(&draft);
  draft_free(&draft);
  return is_read;
}

/* All the numbers so far, and every second word, which is the sum if a name stands before each. */
typedef struct {
  size_t words, total, total_of_seconds;
} SumCounts;

/* False if the line has anything but names, sums and a label such as "Sums:". */
static bool count_sums(Piece line, SumCounts *counts) {
  if (!piece_trim(line).size || is_divider(line))
    return false;
  for (Piece word; next_word(&line, is_in_sum, &word);) {
    if (is_among(word, "sums totals cage"))
      continue;
    if (word.size > (piece_number(word) >= 0 ? 3 : 1))
      return false;
    size_t number = piece_number(word) > 0 ? (size_t)piece_number(word) : 0;
    counts->total += number;
    counts->total_of_seconds += counts->words++ % 2 ? number : 0;
  }
  return true;
}

static bool cut_map_and_sums(Cutter *cutter, Block *block) {
  SumCounts counts = {0};
  block->cages = (Extent){block->start, find_end_of_map(cutter, block->start)};
  if (!block->cages.end)
    return false;
  Line line = {.end = skip_headings(cutter, block->cages.end)};
  block->sums.start = line.end;
  for (int i = 0; i <= MAX_RULE_CELLS && peek_line(cutter, line.end, &line) &&
                  count_sums(line.text, &counts) && counts.words <= 2 * MAX_RULE_CELLS;
       i++) {
    block->sums.end = line.end;
    if (are_proved(cutter, block))
      return end_block(block, BLOCK_CAGE_MAP, line.end);
  }
  return false;
}

static bool is_total_of_a_grid(size_t total) {
  for (size_t side = MIN_SIDE; side <= MAX_VARIANT_SIDE; side++)
    if (total == grid_total(side))
      return true;
  return false;
}

static bool may_begin_sums(Piece line) {
  bool has_name = piece_count(line, "=:") || piece_count_if(line, is_letter) == 1;
  for (Piece word; next_word(&line, is_digit, &word);)
    if (has_name || word.size == 2)
      return true;
  return false;
}

/* It looks no further than 81 words, and so never past the end of a large grid. */
static bool cut_sums_and_map(Cutter *cutter, Block *block) {
  enum { MOST_WORDS = 81 };
  SumCounts counts = {0};
  Line line = {.end = block->start};
  if (!may_begin_sums(line_at(cutter, block->start).text))
    return false;
  for (int i = 0; i < MOST_WORDS && peek_line(cutter, line.end, &line) &&
                  count_sums(line.text, &counts) && counts.words <= MOST_WORDS;
       i++) {
    if (!is_total_of_a_grid(counts.total) && !is_total_of_a_grid(counts.total_of_seconds))
      continue;
    block->sums = (Extent){block->start, line.end};
    block->cages.start = skip_headings(cutter, line.end);
    block->cages.end = find_end_of_map(cutter, block->cages.start);
    if (block->cages.end && are_proved(cutter, block))
      return end_block(block, BLOCK_CAGE_MAP, block->cages.end);
  }
  return false;
}

bool cut_cage_map(Cutter *cutter, Block *block) {
  if (cutter->options->holds_answers ||
      !(cut_map_and_sums(cutter, block) || cut_sums_and_map(cutter, block)))
    return false;
  block->layout = LAYOUT_OTHER;
  return true;
}
