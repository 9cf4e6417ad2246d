#include "read/cells/cells.h"

#include "puzzle/rule.h"
#include "read/cells/census.h"
#include "read/cells/likeness.h"
#include "read/cells/patches.h"
#include "read/cells/sizes.h"

static bool is_mark_of(const Token *token, size_t position) {
  return token_number(token) == (int)(position % 9 + 1);
}

bool are_pencil_marks(Tokens tokens) {
  size_t fitting = 0, others = 0;
  for (size_t i = 0; tokens.count == PENCIL_MARKS && i < tokens.count; i++)
    if (is_mark_of(&tokens.items[i], i))
      fitting++;
    else
      others += !token_is_blank(&tokens.items[i]);
  return fitting > 4 * others; /* so that a few typos get their own message */
}

bool are_one_hot(Tokens tokens) {
  size_t ones = 0;
  for (size_t i = 0; tokens.count == PENCIL_MARKS && i < tokens.count; i++) {
    int number = token_number(&tokens.items[i]);
    if (number != 0 && number != 1)
      return false;
    ones += (size_t)number;
  }
  return ones > 1;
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

static bool explain_cell_count(size_t cells, uint64_t at, Damage *damage) {
  unsigned side = side_of(cells);
  if (side > MAX_SIDE)
    return note_damage(damage, at, "a %ux%u grid is too large: the largest side is 49", side, side);
  if (cells > MAX_CELLS + MAX_SIDE)
    return note_damage(damage, at, "too many cells for one puzzle: the largest side is 49");
  if (side >= MIN_SIDE)
    return note_damage(damage, at, "a %ux%u grid has no box shape, because %u is prime", side, side,
                       side);
  size_t nearest = nearest_puzzle_size(cells);
  if (nearest == PENCIL_MARKS)
    return note_damage(damage, at, "found %zu characters, but a line of pencil marks has 729",
                       cells);
  return note_damage(damage, at, "found %zu cells, but a %ux%u puzzle has %zu", cells,
                     side_of(nearest), side_of(nearest), nearest);
}

static bool fit_stated_box(size_t cells, Shape drawn, Shape box, uint64_t at, Damage *damage) {
  if (box.cells != cells && !is_square(box))
    return note_damage(damage, at, "found %zu cells, but the grid has %u", cells, box.cells);
  if (box.cells != cells)
    return note_damage(damage, at, "found %zu cells, but %ux%u boxes make a grid of %u", cells,
                       box.box_height, box.box_width, box.cells);
  return !drawn.side || same_shape(drawn, box) ||
         note_damage(damage, at, "this grid is drawn with %ux%u boxes, but %ux%u were stated",
                     drawn.box_height, drawn.box_width, box.box_height, box.box_width);
}

/* 36 or 64 cells in one word that clash as they are, but not as the start of a 9x9. */
static bool is_cut_short(Tokens tokens) {
  enum { FEWEST_GIVENS = 8 };
  return (tokens.count == 36 || tokens.count == 64) &&
         tokens.items[tokens.count - 1].at - tokens.items->at == tokens.count - 1 &&
         tokens.count - count_blanks(tokens) >= FEWEST_GIVENS &&
         has_clash(tokens, shape_of(1, side_of(tokens.count))) &&
         could_begin_puzzle(tokens, SHAPE_9X9);
}

bool choose_shape(Tokens tokens, Shape drawn, const ReadOptions *options, Shape *shape,
                  Damage *damage) {
  assert(tokens.count && (!drawn.side || drawn.cells == tokens.count));
  uint64_t first = tokens.items->at, last = tokens.items[tokens.count - 1].at;
  if (options->box.cells != tokens.count && are_one_hot(tokens))
    return note_damage(
        damage, first,
        "these 729 zeros and ones seem to be a one-hot encoding; give the 81 digits");
  *shape = SHAPE_SAMURAI;
  if (options->box.cells != tokens.count && looks_like_samurai(tokens))
    return !options->box.side || options->box.side == 9 ||
           note_damage(damage, first, "this is a samurai, whose boxes are 3x3");
  size_t cells = options->box.cells != tokens.count && are_pencil_marks(tokens) ? 81 : tokens.count;
  unsigned side = side_of(cells);
  *shape = options->box.side ? options->box : drawn;
  if (options->box.side)
    return fit_stated_box(cells, drawn, options->box, last, damage);
  if (is_cut_short(tokens))
    return note_damage(damage, last, "found %zu cells, but a 9x9 puzzle has 81", cells);
  if (drawn.side || shape_for_side(side, shape))
    return true;
  if (!options->holds_answers || side < MIN_SIDE || side > MAX_VARIANT_SIDE)
    return explain_cell_count(cells, last, damage);
  *shape = shape_of(1, side);
  return true;
}

static bool read_pencil_marks(Tokens tokens, Grid grid, Damage *damage) {
  grid_fill(grid, 0);
  for (unsigned i = 0; i < tokens.count; i++)
    if (is_mark_of(&tokens.items[i], i))
      grid_set(grid, i / 9, grid_get(grid, i / 9) | digit_bit(i % 9));
    else if (!token_is_blank(&tokens.items[i]))
      return note_damage(damage, tokens.items[i].at,
                         "in a line of pencil marks, this place holds %u or a blank", i % 9 + 1);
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

static bool explain_symbol(const Token *token, Shape shape, Symbols symbols, Damage *damage) {
  if (strchr(token->text, GLYPH_STRAY) || strchr(token->text, GLYPH_NUL))
    return note_damage(damage, token->at,
                       "this cell is a control character, or the file is not saved as UTF-8");
  char range[16];
  if (symbols.alphabet)
    snprintf(range, sizeof range, "%c to %c", *symbols.alphabet, symbols.alphabet[shape.side - 1]);
  else
    snprintf(range, sizeof range, "%u to %u", symbols.first_number,
             shape.side - 1 + symbols.first_number);
  return note_damage(damage, token->at,
                     "'%s' is no cell of a %ux%u puzzle: expected %s or a blank%s", token->text,
                     shape.rows, shape.columns, range,
                     shape.side > 9 ? " (--symbols names another alphabet)" : "");
}

static unsigned place_on_canvas(unsigned cell) {
  Place place = place_of(SHAPE_SAMURAI, cell);
  return (unsigned)(place.row * SAMURAI_SIDE + place.column);
}

bool read_cells(Tokens tokens, const ReadOptions *options, Grid grid, Symbols *symbols,
                Damage *damage) {
  Shape shape = grid.shape;
  bool has_gaps = is_samurai(shape) && tokens.count == SAMURAI_CANVAS;
  assert(tokens.count == shape.cells || has_gaps ||
         (is_9x9(shape) && tokens.count == PENCIL_MARKS));
  *symbols = (Symbols){from_one, 1, .pencil_marks = true};
  if (tokens.count != shape.cells && !has_gaps)
    return read_pencil_marks(tokens, grid, damage);
  if (is_9x9(shape) && !options->symbols && read_candidate_grid(tokens, grid))
    return true;
  if (!is_classic_shape(shape) && !options->symbols)
    *symbols = usual_symbols(shape);
  else if (!choose_symbols(tokens, shape, options->symbols, symbols, damage))
    return false;
  for (unsigned cell = 0; cell < shape.cells; cell++) {
    const Token *token = &tokens.items[has_gaps ? place_on_canvas(cell) : cell];
    Digits digits = symbol_digits(token, shape, *symbols);
    if (!digits)
      return explain_symbol(token, shape, *symbols, damage);
    grid_set(grid, cell, digits);
  }
  return true;
}
