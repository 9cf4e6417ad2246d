#include "read/tokens/cells.h"

#include "puzzle/rule.h"

#include "read/tokens/census.h"

#include <assert.h>

unsigned side_of(size_t cells) {
  unsigned side = 0;
  while ((size_t)side * side < cells)
    side++;
  return (size_t)side * side == cells ? side : 0;
}

bool is_puzzle_size(size_t cells) {
  Shape shape;
  return shape_for_side(side_of(cells), &shape);
}

static size_t nearest_puzzle_size(size_t cells) {
  if (cells > 42 && cells < 98) /* far more often a damaged 9x9 than anything else */
    return 81;
  for (size_t distance = 1;; distance++) {
    if (is_puzzle_size(cells + distance))
      return cells + distance;
    if (distance < cells && is_puzzle_size(cells - distance))
      return cells - distance;
  }
}

static void explain_cell_count(size_t cells, Buffer *problem) {
  unsigned side = side_of(cells);
  if (side > MAX_SIDE)
    buffer_printf(problem, "a %ux%u grid is too large: the largest side is 49", side, side);
  else if (cells > MAX_CELLS + MAX_SIDE)
    buffer_print(problem, "too many cells for one puzzle: the largest side is 49");
  else if (side && side < MIN_SIDE)
    buffer_printf(problem, "a %ux%u grid is too small: the smallest side is 4", side, side);
  else if (side)
    buffer_printf(problem, "a %ux%u grid has no box shape, because %u is prime", side, side, side);
  else if (nearest_puzzle_size(cells) == 729)
    buffer_printf(problem, "found %zu characters, but a line of pencil marks has 729", cells);
  else
    buffer_printf(problem, "found %zu cells, but a %ux%u puzzle has %zu", cells,
                  side_of(nearest_puzzle_size(cells)), side_of(nearest_puzzle_size(cells)),
                  nearest_puzzle_size(cells));
}

bool choose_shape(size_t cells, const ReadOptions *options, Shape *shape, Buffer *problem) {
  Shape box = options->box;
  if (box.side && box.cells != cells) {
    buffer_printf(problem, "found %zu cells, but --box %ux%u means %u", cells, box.box_height,
                  box.box_width, box.cells);
    return false;
  }
  *shape = box;
  if (box.side || shape_for_side(side_of(cells), shape))
    return true;
  unsigned side = side_of(cells);
  if (options->holds_answers && side >= MIN_SIDE && side <= MAX_VARIANT_SIDE) {
    *shape = shape_of(1, side); /* a jigsaw's, if pairing finds one of this size */
    return true;
  }
  explain_cell_count(cells, problem);
  return false;
}

static bool is_mark_of(const Token *token, size_t position) {
  return token_number(token) == (int)(position % 9 + 1);
}

bool are_pencil_marks(Tokens tokens) {
  size_t fitting = 0, others = 0;
  for (size_t i = 0; tokens.count == 729 && i < tokens.count; i++)
    if (is_mark_of(&tokens.items[i], i))
      fitting++;
    else
      others += !token_is_blank(&tokens.items[i]);
  return fitting > 4 * others; /* "1.3..6..9" 81 times over, even with a few typos */
}

static bool read_mark_line(Tokens tokens, Grid grid, const Token **culprit, Buffer *problem) {
  grid_fill(grid, 0);
  for (unsigned i = 0; i < tokens.count; i++) {
    *culprit = &tokens.items[i];
    if (is_mark_of(*culprit, i))
      grid_set(grid, i / 9, grid_get(grid, i / 9) | digit_bit(i % 9));
    else if (!token_is_blank(*culprit)) {
      buffer_printf(problem, "in a line of pencil marks, this place holds %u or a blank",
                    i % 9 + 1);
      return false;
    }
  }
  return true;
}

/* A candidate grid has no blanks. Next to blanks, "12" is a mistake and not two candidates. */
static bool read_candidate_grid(Tokens tokens, Grid grid) {
  bool several = false;
  for (unsigned cell = 0; cell < tokens.count; cell++) {
    Digits candidates = token_candidates(&tokens.items[cell]);
    if (!candidates)
      return false;
    several |= several_digits(candidates);
    grid_set(grid, cell, candidates);
  }
  return several;
}

/* One row of a 64x64 or 100x100 grid has the cells of an 8x8 or 10x10. */
static void explain_symbol(const Token *token, Shape shape, Symbols symbols, Buffer *problem) {
  if (strchr(token->text, GLYPH_FOREIGN))
    buffer_print(problem, "this character");
  else
    buffer_printf(problem, "'%s'", token->text);
  buffer_printf(problem, " is no cell of a %ux%u puzzle: expected ", shape.side, shape.side);
  print_symbol(problem, symbols, 0);
  buffer_print(problem, " to ");
  print_symbol(problem, symbols, shape.side - 1);
  buffer_print(problem, " or a blank");
  if (shape.side > 9)
    buffer_print(problem, " (--symbols names another alphabet)");
  if (token_number(token) > 9 && shape.cells > MAX_SIDE && token->place.column &&
      (shape.side == 8 || shape.side == 10))
    buffer_print(problem, "; if this is one row, the largest side is 49");
}

bool read_cells(Tokens tokens, const ReadOptions *options, Grid grid, Symbols *symbols,
                const Token **culprit, Buffer *problem) {
  Shape shape = grid.shape;
  *symbols = (Symbols){from_one, 1, .pencil_marks = true};
  assert(tokens.count == shape.cells || (is_9x9(shape) && tokens.count == 729));
  if (tokens.count != shape.cells)
    return read_mark_line(tokens, grid, culprit, problem);
  if (is_9x9(shape) && !options->symbols && read_candidate_grid(tokens, grid))
    return true;
  *culprit = tokens.items;
  if (!choose_symbols(tokens, shape, options->symbols, symbols, problem))
    return false;
  for (unsigned cell = 0; cell < shape.cells; cell++) {
    *culprit = &tokens.items[cell];
    Digits digits = symbol_digits(*culprit, shape, *symbols);
    if (!digits) {
      explain_symbol(*culprit, shape, *symbols, problem);
      return false;
    }
    grid_set(grid, cell, digits);
  }
  return true;
}

bool is_prime_sided_answer(Piece word) {
  unsigned side = side_of(word.size);
  if (side < MIN_SIDE || side > MAX_VARIANT_SIDE || is_puzzle_size(word.size))
    return false;
  if (word.size > MAX_SIDE)
    return piece_count(word, "0.123456789ABCDabcd") == word.size;
  size_t digits = piece_count(word, side == 5 ? "12345" : "1234567");
  return digits > side && digits + piece_count(word, "0.") == word.size;
}
