#include "read/blocks/homemade.h"

#include "puzzle/rule.h"
#include "read/cells/patches.h"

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
  size_t firsts, lasts;  /* the sums of the lines' first numbers, and of their last */
  size_t numbers, total; /* how many numbers there are in all, and their sum */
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
    size_t cells = side * side, sums = cells * (side + 1) / 2;
    size_t count = counts.numbers - counts.cages, sum = counts.total - sums;
    if ((counts.firsts == sums || counts.lasts == sums) &&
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
  uint64_t end = find_end_of_cages(cutter, block->start, seen);
  if (!end && may_be_heading)
    end = find_end_of_cages(cutter, first.end, seen);
  block->layout = end ? LAYOUT_OTHER : block->layout;
  return end && end_block(block, BLOCK_CAGES, end);
}
