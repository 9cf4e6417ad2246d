#include "read/entries/lists.h"

#include "read/cells/cells.h"
#include "read/cells/likeness.h"
#include "read/cells/patches.h"
#include "read/cells/row.h"
#include "read/entries/items.h"

typedef enum { ITEM_OTHER, ITEM_CELL, ITEM_TRIPLE, ITEM_ROW, ITEM_KINDS } ItemKind;

typedef struct {
  Reader *reader;
  ARRAY(CellItem) cells;
  size_t widths[LONGEST_ROW], rows;
  uint64_t starts[LONGEST_ROW]; /* of the rows */
} Gathering;

/* An argument such as "dtype=int" is no item of its list. */
static bool is_item(const Node *list, const Node *node) {
  return list->kind == NODE_OBJECT || !node->name_size;
}

/* What an object is a wrapper of, as <tr> is of its cells and <row n="1"> of its text. */
static Node *content_of(Reader *reader, Node *node) {
  Node *content = node;
  if (node->kind != NODE_OBJECT)
    return node;
  FOR_CHILDREN(field, node) {
    Role role = node_role(field, &reader->roles);
    if (is_value_name(node_name(field)) && field->size < MIN_SIDE)
      return node;
    if (role == ROLE_HARMLESS || role == ROLE_LABEL || piece_is(node_name(field), "th"))
      continue;
    if (is_container(field) ? field->count >= MIN_SIDE || field->span > FEWEST_CELLS
                            : piece_count(node_text(&reader->block.tree, field), "0123456789.") >=
                                  (field->name_size ? FEWEST_CELLS - 1 : MIN_SIDE))
      content = field;
  }
  return content;
}

static bool is_one_cell(Reader *reader, Node *node) {
  if (node->kind == NODE_OBJECT)
    return content_of(reader, node) == node;
  Token token = read_cell_item(reader, node).given.value;
  return token_is_cell(&token) || token_candidates(&token);
}

static bool is_row_of_cells(Reader *reader, Node *list) {
  size_t cells = 0;
  if (list->count < 3 || list->count > LONGEST_ROW)
    return false;
  FOR_CHILDREN(item, list)
    cells += is_one_cell(reader, item);
  return 4 * cells >= 3 * (size_t)list->count;
}

/* Only in a list that is longer than any grid is tall are "135" and [1, 3, 5] candidates. */
static ItemKind classify_item(Reader *reader, Node *item, bool is_long_list) {
  Node *content = content_of(reader, item);
  if (content->kind == NODE_OBJECT)
    return content == item ? ITEM_CELL : ITEM_OTHER;
  Token token = read_cell_item(reader, content).given.value;
  if (token_is_cell(&token) || (is_long_list && token_candidates(&token) && content->count != 3))
    return ITEM_CELL;
  if (content->kind == NODE_LIST && content->span == 4)
    return ITEM_TRIPLE;
  if (content->kind == NODE_LIST)
    return is_row_of_cells(reader, content) ? ITEM_ROW : ITEM_OTHER;
  Row row;
  reader->tokens.size = 0;
  Piece text = node_value(&reader->block.tree, content, &reader->value);
  return split_row(text, true, &reader->tokens, &row) == LINE_ROW ? ITEM_ROW : ITEM_OTHER;
}

/* What three items in four are. The first hundred decide. */
static ItemKind classify_items(Reader *reader, Node *list) {
  enum { SAMPLE = 100 };
  size_t counts[ITEM_KINDS] = {0}, all = 0;
  FOR_CHILDREN(item, list) {
    if (!is_item(list, item))
      continue;
    counts[classify_item(reader, item, list->count > LONGEST_ROW)]++;
    if (++all == SAMPLE || 4 * counts[ITEM_OTHER] > list->count)
      break;
  }
  for (ItemKind kind = ITEM_CELL; kind < ITEM_KINDS; kind++)
    if (all && 4 * counts[kind] >= 3 * all)
      return kind;
  return ITEM_OTHER;
}

static void add_token(Gathering *gathering, Token token) {
  PUSH(gathering->cells, (CellItem){{-1, -1, token}, BY_UNKNOWN, true});
}

static void add_row(Gathering *gathering, Node *item) {
  Reader *reader = gathering->reader;
  Node *content = content_of(reader, item);
  size_t before = gathering->cells.size;
  if (content->kind == NODE_LIST) {
    FOR_CHILDREN(cell, content)
      if (is_item(content, cell))
        PUSH(gathering->cells, read_cell_item(reader, cell));
  } else {
    Piece text = piece_trim(node_value(&reader->block.tree, content, &reader->value));
    Row row;
    reader->tokens.size = 0;
    if (split_row(text, true, &reader->tokens, &row) != LINE_ROW)
      push_each_character(&reader->tokens, text);
    for (size_t i = 0; i < reader->tokens.size; i++)
      add_token(gathering, reader->tokens.items[i]);
  }
  gathering->starts[gathering->rows] = node_text(&reader->block.tree, item).at;
  gathering->widths[gathering->rows++] = gathering->cells.size - before;
}

static void add_triple(Gathering *gathering, Node *triple) {
  Reader *reader = gathering->reader;
  CellItem item = read_cell_item(reader, triple->span == 4 ? triple + 3 : triple);
  if (triple->span == 4) {
    item.given.row = piece_number(node_text(&reader->block.tree, triple + 1));
    item.given.column = piece_number(node_text(&reader->block.tree, triple + 2));
  }
  PUSH(gathering->cells, item);
}

/* The keys of {"1,2": 7}, {"r1c2": 7}, {(0, 1): 7} and {"A2": 7}. */
static void take_place_from_key(Piece key, Given *given) {
  Piece rest = key, first, second;
  if (!next_word(&rest, is_digit, &first))
    return;
  if (next_word(&rest, is_digit, &second)) {
    given->row = piece_number(first);
    given->column = piece_number(second);
  } else if (key.size == 2 && is_letter(*key.text)) {
    given->row = (*key.text | 0x20) - 'a' + 1;
    given->column = piece_number(first);
  }
}

static void gather_items(Gathering *gathering, Node *list, ItemKind kind) {
  FOR_CHILDREN(item, list) {
    if (!is_item(list, item) || gathering->cells.size > MOST_TOKENS)
      continue;
    if (kind == ITEM_TRIPLE) {
      add_triple(gathering, item);
    } else if (kind == ITEM_CELL) {
      if (PUSH(gathering->cells, read_cell_item(gathering->reader, item)))
        take_place_from_key(node_name(item), &LAST(gathering->cells).given);
    } else if (item->span != 2 || !piece_is(node_name(item + 1), "th")) {
      add_row(gathering, item);
    }
  }
}

static void keep_highest_rank(Gathering *gathering) {
  CellItem *cells = gathering->cells.items, *end = cells + gathering->cells.size;
  Rank highest = BY_PROGRAM;
  for (const CellItem *cell = cells; cell < end; cell++)
    if (!token_is_blank(&cell->given.value) && cell->rank > highest)
      highest = cell->rank;
  for (CellItem *cell = cells; cell < end; cell++)
    if (cell->rank < highest && !token_is_blank(&cell->given.value))
      cell->given.value = (Token){cell->given.value.at, "."};
}

static ListKind place_items(Gathering *gathering, ItemKind kind, unsigned side, Damage *damage) {
  TokenList *tokens = &gathering->reader->tokens;
  Givens givens = {0};
  for (size_t i = 0; i < gathering->cells.size; i++)
    PUSH(givens, gathering->cells.items[i].given);
  bool is_list = givens.size >= MIN_SIDE && likely_side(&givens) &&
                 !(kind == ITEM_TRIPLE && could_be_cells(&givens));
  if (is_list)
    place_givens(&givens, side, tokens, damage);
  size_t likely = is_list ? likely_side(&givens) : 0;
  bool are_enough = kind != ITEM_TRIPLE || 8 * givens.size >= likely * likely;
  tokens->failed |= givens.failed;
  RELEASE(givens);
  return !is_list ? LIST_OTHER
         : are_enough && (kind != ITEM_TRIPLE || !*damage->problem ||
                          2 * gathering->cells.size > FEWEST_CELLS)
             ? LIST_PUZZLE
             : LIST_OF_CELLS;
}

/* A comma too many, as in [5,,3], makes a row too long by just its empty cells. */
static void add_tokens_of_row(const CellItem *cells, size_t count, size_t wanted,
                              TokenList *tokens) {
  size_t empty = 0;
  for (size_t i = 0; i < count; i++)
    empty += !cells[i].given.value.text[0];
  for (size_t i = 0; i < count; i++)
    if (cells[i].given.value.text[0] || count - empty != wanted)
      PUSH(*tokens, cells[i].given.value);
}

static size_t usual_width(const Gathering *gathering) {
  const size_t *widths = gathering->widths;
  return widths[0] == widths[1] || widths[0] == widths[2] ? widths[0] : widths[1];
}

static ListKind join_rows(Gathering *gathering, Damage *damage) {
  TokenList *tokens = &gathering->reader->tokens;
  const ReadOptions *options = &gathering->reader->options;
  size_t width = usual_width(gathering), rows = gathering->rows;
  Evidence evidence = {0};
  SmallPuzzles small = {0};
  const CellItem *cells = gathering->cells.items;
  for (size_t row = 0; row < rows; cells += gathering->widths[row++]) {
    size_t before = tokens->size;
    add_tokens_of_row(cells, gathering->widths[row], width, tokens);
    Tokens own = tokens_slice(tokens_of(tokens), before, tokens->size - before);
    weigh_cells(&evidence, own, width < 9 ? 9 : width, options->symbols);
    count_small_puzzle(&small, own);
    if (own.count != width)
      note_damage(damage, gathering->starts[row], "this row has %zu cells, but the others have %zu",
                  own.count, width);
  }
  if (width < MIN_SIDE || 3 * rows < 2 * width || are_small_puzzles(small))
    return LIST_OTHER;
  if (rows != width)
    note_damage(damage, gathering->starts[rows - 1],
                "the grid that ends here has %zu rows of %zu cells, but needs %zu rows", rows,
                width, width);
  return shows_puzzle(evidence, true) ? LIST_PUZZLE : LIST_OF_CELLS;
}

static ListKind join_cells(Gathering *gathering) {
  TokenList *tokens = &gathering->reader->tokens;
  size_t count = gathering->cells.size;
  add_tokens_of_row(gathering->cells.items, count, is_puzzle_size(count) ? count : count - 1,
                    tokens);
  Tokens cells = tokens_of(tokens);
  if (resembles_puzzle(cells, gathering->reader->options.symbols) || are_pencil_marks(cells) ||
      are_one_hot(cells) || (is_puzzle_size(count) && count_blanks(cells) == cells.count))
    return LIST_PUZZLE;
  return count >= FEWEST_CELLS - 1 ? LIST_OF_CELLS : LIST_OTHER;
}

/* R's matrix(c(...)) is filled column by column, unless it is told byrow = TRUE. */
static bool is_filled_by_column(const Tree *tree, const Node *list) {
  const Node *call = list - 1;
  if (list == tree->nodes.items || !piece_begins(node_text(tree, list), "c(") ||
      !piece_begins(node_text(tree, call), "matrix("))
    return false;
  FOR_CHILDREN(argument, call)
    if (is_among(node_text(tree, argument), "TRUE T"))
      return false;
  return true;
}

static void transpose(TokenList *tokens) {
  size_t side = side_of(tokens->size);
  for (size_t row = 0; row < side; row++)
    for (size_t column = 0; column < row; column++) {
      Token below = tokens->items[row * side + column];
      tokens->items[row * side + column] = tokens->items[column * side + row];
      tokens->items[column * side + row] = below;
    }
}

static ListKind split_items(Gathering *gathering, Node *list, ItemKind kind, unsigned side,
                            Damage *damage) {
  size_t placed = 0, valued = 0;
  for (size_t i = 0; i < gathering->cells.size; i++) {
    const CellItem *cell = &gathering->cells.items[i];
    placed += cell->given.row >= 0 && cell->given.column >= 0;
    valued += cell->has_value;
  }
  gathering->reader->tokens.size = 0;
  if (!valued || gathering->cells.failed)
    return LIST_OTHER;
  keep_highest_rank(gathering);
  if (2 * placed > gathering->cells.size)
    return place_items(gathering, kind, side, damage);
  if (kind == ITEM_ROW)
    return gathering->rows >= 3 ? join_rows(gathering, damage) : LIST_OTHER;
  return kind == ITEM_CELL && list->kind == NODE_LIST ? join_cells(gathering) : LIST_OTHER;
}

/* An object stands for a list only if its keys are places or number its rows, as "row1" and "B" do.
 */
static bool has_keys_of_list(const Node *object) {
  FOR_CHILDREN(field, object)
    if (field->name_size != 1 && !piece_count_if(node_name(field), is_digit))
      return false;
  return true;
}

ListKind split_list(Reader *reader, Node *list, unsigned side, Damage *damage) {
  bool may_be = list->count >= 3 && (list->kind == NODE_LIST || has_keys_of_list(list));
  ItemKind kind = may_be ? classify_items(reader, list) : ITEM_OTHER;
  if (kind == ITEM_OTHER || (kind == ITEM_ROW && list->count > LONGEST_ROW))
    return LIST_OTHER;
  Gathering gathering = {.reader = reader};
  gather_items(&gathering, list, kind);
  ListKind result = split_items(&gathering, list, kind, side, damage);
  reader->out_of_memory |= gathering.cells.failed;
  RELEASE(gathering.cells);
  if (is_filled_by_column(&reader->block.tree, list))
    transpose(&reader->tokens);
  return result && classify_map(tokens_of(&reader->tokens), reader->options.box) ? LIST_OTHER
                                                                                 : result;
}
