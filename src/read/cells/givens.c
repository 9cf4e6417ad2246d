#include "read/cells/givens.h"

#include "read/cells/likeness.h"
#include "read/cells/sizes.h"

/* How many of the rows and columns lie in a range. */
static size_t count_coordinates(const Givens *givens, int least, int most) {
  size_t count = 0;
  for (const Given *given = givens->items; given < givens->items + givens->size; given++)
    count += (size_t)(given->row >= least && given->row <= most) +
             (size_t)(given->column >= least && given->column <= most);
  return count;
}

static size_t count_misfits(const Givens *givens, int side) {
  size_t misfits = count_coordinates(givens, side + 1, INT32_MAX);
  for (size_t i = 0; i < givens->size; i++)
    misfits += token_number(&givens->items[i].value) > side;
  size_t zeros = count_coordinates(givens, 0, 0), tops = count_coordinates(givens, side, side);
  return misfits + (zeros && (tops < zeros || side < 9) ? tops : zeros);
}

/* One or two numbers beyond a 9x9, a 16x16 and so on are damage, and no sign of a larger grid. */
unsigned likely_side(const Givens *givens) {
  for (unsigned side = MIN_SIDE; side <= MAX_SIDE; side++) {
    size_t tolerated = side >= 9 && side_of(side) ? 2 : 0;
    if (is_puzzle_size((size_t)side * side) && count_misfits(givens, (int)side) <= tolerated)
      return side;
  }
  return 0;
}

/* Taken a row at a time, the cells of a grid seldom repeat a digit, and triples often do. */
bool could_be_cells(const Givens *givens) {
  size_t side = side_of(3 * givens->size), repeats = 0;
  Digits seen = 0;
  for (size_t i = 0; side && i < 3 * givens->size; i++) {
    const Given *given = &givens->items[i / 3];
    int number = (int[]){given->row, given->column, token_number(&given->value)}[i % 3];
    Digits digit = number > 0 && number <= MAX_SIDE ? digit_bit((unsigned)number) : 0;
    seen = i % side ? seen : 0;
    repeats += (seen & digit) != 0;
    seen |= digit;
  }
  return side && 4 * repeats < givens->size;
}

/* Any order of row, column and value is free of clashes in rows and columns, so only the boxes can
 * tell that the value came first or second. `value` is its position. */
static bool fits_with_value_at(const Givens *givens, Shape shape, int base, int value) {
  Digits seen[MAX_SIDE] = {0};
  for (const Given *given = givens->items; given < givens->items + givens->size; given++) {
    int numbers[] = {given->row, given->column, token_number(&given->value)};
    unsigned row = (unsigned)(numbers[value == 0] - base), column = (unsigned)(numbers[2] - base);
    int digit = numbers[value];
    if (row >= shape.side || column >= shape.side || digit < 0 || digit > (int)shape.side)
      return false;
    Digits *box = &seen[row - row % shape.box_height + column / shape.box_width];
    if (*box & digit_bit((unsigned)digit))
      return false;
    *box |= digit_bit((unsigned)digit);
  }
  return true;
}

static bool place_given(const Given *given, int side, int base, Token *cells, Damage *damage) {
  int row = given->row - base, column = given->column - base;
  if (row < 0 || row >= side || column < 0 || column >= side)
    return note_damage(damage, given->value.at,
                       "this given's row or column is missing or outside the grid");
  Token *cell = &cells[row * side + column];
  if (cell->text[0] != '.' && strcmp(cell->text, given->value.text) != 0)
    return note_damage(damage, given->value.at, "an earlier given has another value for this cell");
  *cell = given->value;
  return true;
}

bool place_givens(const Givens *givens, unsigned side, TokenList *cells, Damage *damage) {
  assert(givens->size);
  uint64_t start = givens->items->value.at;
  Shape shape;
  if (!shape_for_side(side ? side : likely_side(givens), &shape))
    return note_damage(damage, start, "these givens fit no grid with a side from 4 to 49");
  if (!SCRATCH(*cells, shape.cells))
    return note_damage(damage, start, "out of memory");
  for (unsigned cell = 0; cell < shape.cells; cell++)
    cells->items[cell] = (Token){start, "."};
  size_t zeros = count_coordinates(givens, 0, 0);
  size_t tops = count_coordinates(givens, (int)shape.side, (int)shape.side);
  if (!zeros && !tops)
    return note_damage(damage, start,
                       "cannot tell whether these givens count rows and columns from 0 or from 1; "
                       "add a cell of the first or last row, with the value 0");
  int base = tops >= zeros;
  for (size_t i = 0; i < givens->size; i++)
    if (!place_given(&givens->items[i], (int)shape.side, base, cells->items, damage))
      return false;
  bool has_another_order =
      has_clash(tokens_of(cells), shape) &&
      (fits_with_value_at(givens, shape, base, 0) || fits_with_value_at(givens, shape, base, 1));
  return !has_another_order ||
         note_damage(damage, start,
                     "these givens clash as row, column, value, but not in another order; put the "
                     "value last");
}
