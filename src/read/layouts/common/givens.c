#include "read/layouts/common/givens.h"

#include "read/tokens/cells.h"

#include <assert.h>

void note_flaw(Givens *givens, Place place, const char *flaw) {
  if (givens->flaws++)
    return;
  givens->flaw = flaw;
  givens->flaw_place = place;
}

void add_given(Givens *givens, Given given) {
  if (givens->count < MAX_CELLS)
    givens->items[givens->count++] = given;
  else
    note_flaw(givens, given.place, "too many cells for one puzzle: the largest side is 49");
}

bool repeats_cell(const Givens *givens, size_t index) {
  for (size_t i = 0; i < index; i++)
    if (!memcmp(givens->items[i].parts, givens->items[index].parts, 2 * sizeof(int)))
      return true;
  return false;
}

static size_t count_within(const Givens *givens, Part part, int least, int most) {
  size_t count = 0;
  for (size_t i = 0; i < givens->count; i++)
    count += givens->items[i].parts[part] >= least && givens->items[i].parts[part] <= most;
  return count;
}

static size_t count_coordinates(const Givens *givens, int least, int most) {
  return count_within(givens, PART_ROW, least, most) +
         count_within(givens, PART_COLUMN, least, most);
}

/* Two numbers beyond a 9x9, or beyond a larger square of squares, are damage and no larger grid. */
int likely_side(const Givens *givens) {
  int base = !count_coordinates(givens, 0, 0);
  for (int side = MIN_SIDE; side <= MAX_SIDE; side++) {
    size_t beyond = count_coordinates(givens, side + 1, INT32_MAX) +
                    count_within(givens, PART_VALUE, side + 1, INT32_MAX);
    size_t at_side = base ? 0 : count_coordinates(givens, side, side);
    size_t zeros = count_coordinates(givens, 0, 0);
    beyond += at_side < zeros || side < 9 ? at_side : zeros;
    bool usual = side >= 9 && side_of((size_t)side);
    if (is_puzzle_size((size_t)side * (size_t)side) && beyond <= (usual ? 2U : 0U))
      return side;
  }
  return 0;
}

/* The givens that share a box with their value, if that is in this part of each triple. */
static size_t count_box_clashes(const Givens *givens, Shape shape, int base, Part value) {
  Digits seen[MAX_SIDE] = {0};
  size_t clashes = 0;
  for (size_t i = 0; i < givens->count; i++) {
    const int *parts = givens->items[i].parts;
    unsigned row = (unsigned)(parts[value == PART_ROW ? 1 : 0] - base);
    unsigned column = (unsigned)(parts[value == PART_VALUE ? 1 : 2] - base);
    if (row >= shape.side || column >= shape.side || (unsigned)parts[value] > shape.side)
      return givens->count;
    Digits *box = &seen[row / shape.box_height * shape.box_height + column / shape.box_width];
    clashes += parts[value] && *box & digit_bit((unsigned)parts[value]);
    *box |= digit_bit((unsigned)parts[value]);
  }
  return clashes;
}

/* Rows and columns are free of clashes in any order of the three, so only boxes tell. */
static bool suggests_other_order(const Givens *givens, Shape shape, int base) {
  size_t clashes = count_box_clashes(givens, shape, base, PART_VALUE);
  return clashes > 1 && clashes < givens->count &&
         (!count_box_clashes(givens, shape, base, PART_ROW) ||
          !count_box_clashes(givens, shape, base, PART_COLUMN));
}

static Token token_for(int value, Place place) {
  Token token = {place, "."};
  if (value > 0)
    snprintf(token.text, sizeof token.text, "%d", value);
  return token;
}

/* In a list of all cells, 0 is the blank unless there is another. */
static bool is_zero_a_value(const Givens *givens, int side) {
  return count_within(givens, PART_VALUE, 0, 0) && !count_within(givens, PART_VALUE, side, side) &&
         count_within(givens, PART_VALUE, 0, 0) <= (size_t)side &&
         (givens->count < (size_t)side * (size_t)side ||
          count_within(givens, PART_VALUE, ABSENT, ABSENT));
}

static void place_givens(Givens *givens, Shape shape, Token *cells) {
  int side = (int)shape.side, shift = is_zero_a_value(givens, side);
  size_t zeros = count_coordinates(givens, 0, 0), tops = count_coordinates(givens, side, side);
  int base = tops >= zeros;
  Place start = givens->items->place;
  for (size_t i = 0; i < givens->count; i++) {
    const Given *given = &givens->items[i];
    int row = given->parts[PART_ROW] - base, column = given->parts[PART_COLUMN] - base;
    int value = given->parts[PART_VALUE] + shift;
    if (row < 0 || row >= side || column < 0 || column >= side)
      note_flaw(givens, given->place, "this given's row or column is missing or outside the grid");
    else if (value > side)
      note_flaw(givens, given->place, "this given's value is too large for the grid");
    else if (repeats_cell(givens, i) &&
             strcmp(cells[row * side + column].text, token_for(value, start).text) != 0)
      note_flaw(givens, given->place, "an earlier given has another value for this cell");
    else
      cells[row * side + column] = token_for(value, given->place);
  }
  if (!zeros && !tops)
    note_flaw(givens, start,
              "cannot tell whether these givens count rows and columns from 0 or from 1; add a "
              "cell of the first or last row, with the value 0");
  else if (shift && base)
    note_flaw(givens, start, "cannot tell whether 0 is a blank or a value among these givens");
  else if (suggests_other_order(givens, shape, base))
    note_flaw(givens, start,
              "these givens clash as row, column, value, but not in another order; put the value "
              "last");
}

static void list_in_order(Reader *reader, const Givens *givens) {
  int shift = is_zero_a_value(givens, (int)side_of(givens->count));
  for (size_t i = 0; i < givens->count; i++) {
    Token token = token_for(givens->items[i].parts[PART_VALUE] + shift, givens->items[i].place);
    buffer_append(&reader->tokens, &token, sizeof token);
  }
}

static void list_by_place(Reader *reader, Givens *givens) {
  Shape shape = reader->options.box;
  Token blank = token_for(0, givens->items->place);
  if (!shape.side &&
      !shape_for_side((unsigned)(givens->side ? givens->side : likely_side(givens)), &shape)) {
    note_flaw(givens, blank.place, "these givens fit no grid: the largest side is 49");
    return;
  }
  for (unsigned cell = 0; cell < shape.cells; cell++)
    buffer_append(&reader->tokens, &blank, sizeof blank);
  if (!reader->tokens.failed)
    place_givens(givens, shape, tokens_from(&reader->tokens, 0).items);
}

void accept_givens(Reader *reader, Origin origin, Givens *givens) {
  assert(givens->count);
  reader->tokens.size = 0;
  if (count_within(givens, PART_ROW, 0, INT32_MAX) &&
      count_within(givens, PART_COLUMN, 0, INT32_MAX))
    list_by_place(reader, givens);
  else
    list_in_order(reader, givens);
  if (givens->flaw)
    reject(reader, origin, givens->flaw_place, "%s", givens->flaw);
  else
    accept_tokens(reader, origin, tokens_from(&reader->tokens, 0));
}
