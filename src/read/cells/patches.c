#include "read/cells/patches.h"

#include "read/cells/sizes.h"

static bool same_name(Tokens names, size_t one, size_t other) {
  return !strcmp(names.items[one].text, names.items[other].text);
}

static size_t root_of(const uint16_t *parents, size_t cell) {
  while (parents[cell] != cell)
    cell = parents[cell];
  return cell;
}

/* The groups of cells that have one name and hang together. */
static size_t count_islands(Tokens names, unsigned side) {
  uint16_t parents[MAX_CELLS];
  size_t islands = names.count;
  for (size_t cell = 0; cell < names.count; cell++) {
    bool joins_left = cell % side && same_name(names, cell, cell - 1);
    size_t root = joins_left ? root_of(parents, cell - 1) : cell;
    parents[cell] = (uint16_t)root;
    islands -= joins_left;
    size_t above =
        cell >= side && same_name(names, cell, cell - side) ? root_of(parents, cell - side) : root;
    parents[root] = (uint16_t)above;
    islands -= above != root;
  }
  return islands;
}

/* How many names there are. 0 if one is so common that it must be a blank, or is no name. */
static size_t count_patches(Tokens names, unsigned side) {
  uint16_t sizes[VALUE_CODES] = {0};
  size_t patches = 0;
  for (const Token *name = names.items; name < names.items + names.count; name++) {
    bool is_letter_x = is_one_of(name->text[0], "xX");
    unsigned code = is_letter_x ? 100 + (unsigned)name->text[0] : value_code(name);
    if (!is_alphanumeric(name->text[0]) || !token_is_cell(name) || sizes[code] > side + side / 3)
      return 0;
    patches += !sizes[code]++;
  }
  return patches;
}

static bool find_boxes(size_t cells, Shape *box) {
  return box->cells == cells || shape_for_side(side_of(cells), box);
}

/* For as many names as there are boxes. */
static bool each_box_has_one_name(Tokens names, Shape shape) {
  for (unsigned cell = 0; cell < shape.cells; cell++) {
    unsigned row = cell / shape.side, column = cell % shape.side;
    unsigned corner = cell - row % shape.box_height * shape.side - column % shape.box_width;
    if (!same_name(names, cell, corner))
      return false;
  }
  return true;
}

MapKind classify_map(Tokens names, Shape box) {
  unsigned side = names.count <= MAX_CELLS ? side_of(names.count) : 0;
  size_t patches = side >= MIN_SIDE ? count_patches(names, side) : 0;
  if (patches + 1 < side || !patches)
    return MAP_NONE;
  size_t islands = count_islands(names, side), may_be_apart = 1 + patches / 3;
  if (islands > patches + may_be_apart || 4 * islands > 3 * names.count)
    return MAP_NONE;
  if (patches > side + 1)
    return MAP_OF_CAGES;
  return patches == side && find_boxes(names.count, &box) && each_box_has_one_name(names, box)
             ? MAP_OF_BOXES
             : MAP_OF_REGIONS;
}

const char *describe_map(MapKind kind) {
  assert(kind == MAP_OF_REGIONS || kind == MAP_OF_CAGES);
  return kind == MAP_OF_REGIONS ? "a map of regions, so this seems to be a jigsaw"
                                : "a map of cages, so this seems to be a killer";
}

void push_names(TokenList *list, Piece text) {
  for (Piece word; next_word(&text, is_alphanumeric, &word);)
    if (word.size >= MIN_SIDE)
      push_each_character(list, word);
    else
      push_token(list, word);
}

bool lists_the_boxes(Tokens numbers, Shape box) {
  bool pairs = numbers.count % 2 == 0 && is_puzzle_size(numbers.count / 2);
  int base = 1;
  if (numbers.count > 2 * (size_t)MAX_CELLS || !find_boxes(numbers.count >> pairs, &box))
    return false;
  for (size_t i = 0; i < numbers.count; i++)
    base = token_number(&numbers.items[i]) ? base : 0;
  bool listed[MAX_CELLS] = {false};
  for (unsigned i = 0, first = 0; i < box.cells; i++) {
    const Token *token = &numbers.items[i << pairs];
    unsigned cell = (unsigned)(piece_number(piece_of(token->text)) - base);
    cell = pairs ? cell * box.side + (unsigned)(token_number(token + 1) - base) : cell;
    first = i % box.side ? first : cell;
    if (cell >= box.cells || listed[cell] || box_of_cell(box, cell) != box_of_cell(box, first))
      return false;
    listed[cell] = true;
  }
  return true;
}

bool looks_like_samurai(Tokens cells) {
  size_t givens = 0;
  if (cells.count != SAMURAI_CANVAS && cells.count != SHAPE_SAMURAI.cells)
    return false;
  for (int place = 0; place < (int)cells.count; place++) {
    unsigned code = value_code(&cells.items[place]);
    bool in_gap = cells.count == SAMURAI_CANVAS &&
                  cell_at(SHAPE_SAMURAI, place / SAMURAI_SIDE, place % SAMURAI_SIDE) == NO_CELL;
    if (code > 9 || (code && in_gap))
      return false;
    givens += code > 0;
  }
  return givens;
}
