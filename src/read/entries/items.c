#include "read/entries/items.h"

#include "read/entries/examine.h"

bool is_value_name(Piece name) { return is_among(name, "v val value digit number num content"); }

static Piece plain_value(Reader *reader, const Node *node) {
  return piece_unquote(node_value(&reader->block.tree, node, &reader->value));
}

/* In Prolog, a variable such as "_G1" is a blank. */
static Token scalar_token(Reader *reader, const Node *node) {
  Piece value = plain_value(reader, node);
  value.size = piece_at(value, 0) == '_' ? 1 : value.size;
  return token_of(value);
}

/* [], [5], int64(5) and [1, 3, 5] are a blank, twice a 5, and candidates. Else it is no cell. */
static Token list_token(Reader *reader, const Node *list) {
  Token token = {.at = node_text(&reader->block.tree, list).at};
  size_t size = 0;
  if (list->span == 2)
    return scalar_token(reader, list + 1);
  FOR_CHILDREN(item, list) {
    char digit = (char)(item->size == 1 ? *item->text : '\0');
    if (!is_one_of(digit, "123456789") || (size && digit <= token.text[size - 1]))
      return (Token){token.at, "[...]"};
    token.text[size++] = digit;
  }
  return token;
}

static void read_mark(Piece name, Piece value, CellItem *item) {
  char plain[LONGEST_NAME + 1];
  plain_name(name, plain);
  name = piece_from(piece_of(plain), piece_begins(piece_of(plain), "is") ? 2 : 0);
  bool is_set = !is_unset(value), is_origin = is_among(name, "origin source type state kind class");
  Piece word = is_origin ? value : name;
  if (is_among(word, "given fixed clue initial original locked readonly disabled prefilled static"))
    item->rank = is_set ? BY_SETTER : BY_PLAYER;
  else if (is_among(word, "editable mutable user player entered userinput"))
    item->rank = is_set ? BY_PLAYER : BY_SETTER;
  else if (is_set && is_among(word, "calculated computed solved guessed guess deduced filled"))
    item->rank = BY_PROGRAM;
}

typedef struct {
  CellItem item;
  int certainty; /* of its value: by its name, as the element's text, or as "given": 5 */
} Scan;

static void scan_value(Reader *reader, const Node *node, Scan *scan) {
  Piece name = node_name(node);
  Token token = scalar_token(reader, node);
  bool is_number = token_number(&token) > 0;
  int certainty = is_value_name(name) ? 3 : !name.size || is_among(name, "span div p") ? 2 : 0;
  certainty = !certainty && is_number && is_among(name, "given clue n solution") ? 1 : certainty;
  if (is_among(name, "r row y i"))
    scan->item.given.row = piece_number(piece_of(token.text));
  else if (is_among(name, "c col column x j"))
    scan->item.given.column = piece_number(piece_of(token.text));
  else if (certainty > scan->certainty && (token.text[0] || certainty == 3))
    scan->item.given.value = token;
  scan->certainty = certainty > scan->certainty ? certainty : scan->certainty;
  read_mark(name, plain_value(reader, node), &scan->item);
}

static void scan_object(Reader *reader, Node *object, Scan *scan) {
  for (Node *node = object + 1; node < object + object->span;) {
    bool is_pair = node->kind == NODE_LIST && node->span == 3;
    if (is_pair && is_among(node_name(node), "position pos coord coords cell location")) {
      scan->item.given.row = piece_number(plain_value(reader, node + 1));
      scan->item.given.column = piece_number(plain_value(reader, node + 2));
    } else if (!is_container(node)) {
      scan_value(reader, node, scan);
    }
    bool is_aside = node->kind == NODE_LIST || node_role(node, &reader->roles) == ROLE_HARMLESS ||
                    node->role == ROLE_LABEL;
    node += is_aside ? node->span : 1;
  }
}

CellItem read_cell_item(Reader *reader, Node *node) {
  Scan scan = {{{-1, -1, {node_text(&reader->block.tree, node).at, ""}}, BY_UNKNOWN, true}, 0};
  if (node->kind == NODE_OBJECT) {
    scan_object(reader, node, &scan);
    scan.item.has_value = scan.certainty;
  } else {
    scan.item.given.value =
        node->kind == NODE_LIST ? list_token(reader, node) : scalar_token(reader, node);
    scan.item.has_value = node->kind != NODE_LIST || node->count;
  }
  return scan.item;
}
