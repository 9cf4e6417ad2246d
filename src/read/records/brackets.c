#include "read/records/brackets.h"

#include "read/cells/token.h"

/* "(define start '(...))" has words among its items. A longer list with words is prose or code. */
enum { MOST_ITEMS_WITH_WORDS = 8 };

typedef struct {
  size_t node, last_child; /* indexes in the tree */
  size_t words;
  char closer;
  bool awaits_item; /* there is none since the bracket or the last comma */
  bool in_object;
} OpenList;

typedef struct {
  Tree *tree;
  Piece text;
  Literal literal; /* its `end` is the position */
  Piece name;      /* of the next value */
  OpenList open[MAX_NESTING];
  size_t depth;
  bool done;
} Parser;

static Piece rest_of(const Parser *parser) { return piece_from(parser->text, parser->literal.end); }

static OpenList *innermost(Parser *parser) { return &parser->open[parser->depth - 1]; }

static Node *node_at(const Parser *parser, size_t index) {
  return &parser->tree->nodes.items[index];
}

static void finish(Parser *parser, Parsed outcome) {
  parser->literal.outcome = outcome;
  parser->done = true;
}

static size_t end_of(Piece text, size_t from, const char *closing) {
  const char *found = memmem(text.text + from, text.size - from, closing, strlen(closing));
  return found ? (size_t)(found - text.text) : text.size;
}

/* Lisp's "#f", "#(" and "#2A(" are values. */
size_t skip_comments(Piece text, size_t at) {
  while (at < text.size) {
    Piece rest = piece_from(text, at);
    char first = *rest.text, second = piece_at(rest, 1);
    bool is_lisp_value =
        first == '#' && (second == '(' || piece_begins(rest, "#2A(") ||
                         (is_one_of(second, "ft") && !is_letter(piece_at(rest, 2))));
    bool is_lua_comment = piece_begins(rest, "-- ") && is_letter(piece_at(rest, 3));
    if (is_white(first))
      at++;
    else if (first == '/' && second == '*')
      at = end_of(text, at + 2, "*/") + 2;
    else if (first == '%' || (first == '/' && second == '/') || (first == '#' && !is_lisp_value) ||
             is_lua_comment)
      at = end_of(text, at, "\n");
    else
      return at;
  }
  return text.size;
}

static bool is_bare_word(const Node *node) {
  Piece word = {node->text, node->size, 0};
  return node->kind == NODE_WORD && is_letter(piece_at(word, 0)) && !piece_is_cell(word) &&
         !is_among(word, "true false");
}

/* Only once the next item has come is it known that a word was no name. */
static void count_last_word(Parser *parser, OpenList *list) {
  Node *node = node_at(parser, list->node);
  if (list->in_object || !node->count)
    return;
  list->words += is_bare_word(node_at(parser, list->last_child));
  parser->literal.has_words |= list->words > 0;
  if (list->words && node->count > MOST_ITEMS_WITH_WORDS)
    finish(parser, PARSED_NO_DATA);
}

static void add_value(Parser *parser, NodeKind kind, Piece text) {
  size_t index = parser->tree->nodes.size;
  if (index == MAX_NODES || !tree_add(parser->tree, kind, parser->name, text)) {
    finish(parser, PARSED_TOO_MANY);
    return;
  }
  if (parser->depth) {
    OpenList *list = innermost(parser);
    if (!parser->name.size)
      count_last_word(parser, list);
    node_at(parser, list->node)->count++;
    list->last_child = index;
    list->awaits_item = false;
  } else if (kind != NODE_LIST) {
    finish(parser, PARSED_WHOLE);
  }
  parser->name.size = 0;
}

/* In JSON Lines, a record that was cut short must not swallow the next one. */
static bool begins_next_record(Parser *parser) {
  Piece rest = rest_of(parser);
  return parser->depth && node_at(parser, 0)->kind == NODE_OBJECT && rest.text[-1] == '\n' &&
         piece_begins(rest, "{\"") && !parser->name.size &&
         (!innermost(parser)->awaits_item || innermost(parser)->closer == '}');
}

/* `size` takes in the name of a call, and the bracket. */
static void open_list(Parser *parser, size_t size) {
  Piece opening = piece_slice(rest_of(parser), 0, size);
  char bracket = opening.text[size - 1];
  if (parser->depth == MAX_NESTING || begins_next_record(parser)) {
    finish(parser, parser->depth == MAX_NESTING ? PARSED_TOO_DEEP : PARSED_BROKEN);
    return;
  }
  OpenList list = {.node = parser->tree->nodes.size,
                   .closer = (char)(bracket + (bracket == '(' ? 1 : 2)),
                   .awaits_item = true,
                   .in_object = parser->depth && innermost(parser)->in_object};
  add_value(parser, NODE_LIST, opening);
  if (list.node < parser->tree->nodes.size)
    parser->open[parser->depth++] = list;
  parser->literal.last_sign = parser->literal.end;
  parser->literal.end += size;
}

static void close_list(Parser *parser, char bracket) {
  if (!parser->depth || innermost(parser)->closer != bracket) {
    finish(parser, PARSED_BROKEN);
    return;
  }
  count_last_word(parser, innermost(parser));
  parser->literal.last_sign = parser->literal.end++;
  tree_close(parser->tree, parser->open[--parser->depth].node, rest_of(parser).text);
  parser->name.size = 0;
  if (!parser->depth && !parser->done)
    finish(parser, PARSED_WHOLE);
}

/* "[1,,3]" has a blank in the middle, as in JavaScript. */
static void take_comma(Parser *parser) {
  OpenList *list = innermost(parser);
  if (list->awaits_item)
    add_value(parser, NODE_WORD, piece_slice(rest_of(parser), 0, 0));
  list->awaits_item = true;
  parser->literal.last_sign = parser->literal.end++;
}

/* The last value turns out to be the name of the next. */
static void take_name(Parser *parser) {
  OpenList *list = innermost(parser);
  Node *parent = node_at(parser, list->node);
  parser->literal.end++;
  if (list->awaits_item || parser->name.size || list->last_child >= parser->tree->nodes.size)
    return;
  parser->name = node_text(parser->tree, node_at(parser, list->last_child));
  parser->tree->nodes.size = list->last_child;
  if (!--parent->count) {
    parent->kind = NODE_OBJECT;
    list->in_object = true;
  }
  list->last_child = list->node;
  list->awaits_item = true;
}

/* A semicolon ends a row in Matlab, and begins a comment in Lisp. */
static void take_semicolon(Parser *parser) {
  const OpenList *list = innermost(parser);
  Piece line = rest_of(parser), word;
  line.size = end_of(line, 0, "\n");
  Piece after = line;
  bool after_row = node_at(parser, list->node)->count && !list->awaits_item &&
                   is_container(node_at(parser, list->last_child));
  bool is_comment = next_word(&after, is_cell_glyph, &word) &&
                    !piece_count(piece_slice(line, 0, word.at - line.at), "([{}])\"'") &&
                    piece_at(after, 0) != ']' && /* as in Rust's type [[u8; 9]; 9] */
                    (after_row || (is_letter(*word.text) && !piece_is_cell(word)));
  parser->literal.end += is_comment ? line.size : 1;
}

/* Only three quotes or a backtick may enclose several lines. */
static void take_string(Parser *parser) {
  Piece rest = rest_of(parser);
  char quote = *rest.text;
  size_t quotes = piece_at(rest, 1) == quote && piece_at(rest, 2) == quote ? 3 : 1, end = quotes;
  bool one_line = quotes == 1 && quote != '`';
  for (; end + quotes <= rest.size && !(one_line && rest.text[end] == '\n'); end++) {
    if (rest.text[end] == quote && (quotes == 1 || !memcmp(rest.text, rest.text + end, quotes)))
      break;
    end += rest.text[end] == '\\' && piece_at(rest, end + 1) != '\n';
  }
  bool closed = end + quotes <= rest.size && rest.text[end] == quote;
  bool is_lisp_quote = quote == '\'' && (!closed || piece_at(rest, end + 1) == '(');
  if (is_lisp_quote && (is_letter(piece_at(rest, 1)) || is_one_of(piece_at(rest, 1), "([_"))) {
    parser->literal.end++;
  } else if (closed) {
    parser->literal.end += end + quotes;
    add_value(parser, NODE_STRING, piece_slice(rest, quotes, end - quotes));
  } else {
    parser->literal.end += end < rest.size ? end : rest.size;
    finish(parser, end + quotes > rest.size ? PARSED_TO_THE_END : PARSED_BROKEN);
  }
}

static bool is_in_word(char glyph) {
  return is_alphanumeric(glyph) || !is_one_of(glyph, " \t\r\n,;:=|([{}])\"'`%");
}

static void take_word(Parser *parser) {
  Piece rest = rest_of(parser), word;
  next_word(&rest, is_in_word, &word);
  char next = piece_at(rest, 0);
  bool is_type = piece_begins(rest, "[]"), is_prefix = is_quote(next) && is_among(word, "u b r");
  if (!is_type && !is_digit(*word.text) && (next == '(' || next == '[')) {
    open_list(parser, word.size + 1);
  } else if (piece_is(word, "---") && word.text[-1] == '\n' && is_one_of(next, "\r\n")) {
    finish(parser, PARSED_BROKEN); /* the line that ends any puzzle */
  } else {
    parser->literal.end += word.size + (is_type ? 2 : 0);
    bool is_no_value = is_type || is_prefix || piece_is(word, "...") || piece_is(word, ">") ||
                       (is_white(next) && is_among(word, "list vector new"));
    if (!is_no_value)
      add_value(parser, NODE_WORD, word);
  }
}

static void take_next(Parser *parser) {
  char glyph = *rest_of(parser).text;
  if (glyph == ',' && parser->depth)
    take_comma(parser);
  else if (glyph == '[' || glyph == '{' || glyph == '(')
    open_list(parser, 1);
  else if (glyph == ']' || glyph == '}' || glyph == ')')
    close_list(parser, glyph);
  else if (is_quote(glyph))
    take_string(parser);
  else if (is_in_word(glyph))
    take_word(parser);
  else if ((glyph == ':' || glyph == '=') && parser->depth)
    take_name(parser);
  else if (glyph == ';' && parser->depth)
    take_semicolon(parser);
  else
    parser->literal.end++;
}

Literal parse_literal(Tree *tree, Piece text) {
  Parser parser;
  parser.tree = tree;
  parser.text = text;
  parser.literal = (Literal){.outcome = PARSED_TO_THE_END};
  parser.name = (Piece){0};
  parser.depth = 0;
  parser.done = false;
  tree_start(tree, text, SYNTAX_BRACKETS);
  while (!parser.done && (parser.literal.end = skip_comments(text, parser.literal.end)) < text.size)
    take_next(&parser);
  while (parser.depth)
    tree_close(tree, parser.open[--parser.depth].node, rest_of(&parser).text);
  return parser.literal;
}
