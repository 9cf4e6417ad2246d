#include "read/records/tree.h"

#include "base/utf8.h"

void tree_start(Tree *tree, Piece text, Syntax syntax) {
  tree->nodes.size = 0;
  tree->text = text;
  tree->syntax = syntax;
}

Node *tree_add(Tree *tree, NodeKind kind, Piece name, Piece text) {
  assert(text.text >= tree->text.text && text.size <= UINT32_MAX);
  Node node = {text.text,
               name.size ? name.text : "",
               (uint32_t)text.size,
               .span = 1,
               .name_size = (uint16_t)(name.size < UINT16_MAX ? name.size : UINT16_MAX),
               .kind = (uint8_t)kind};
  return PUSH(tree->nodes, node) ? &LAST(tree->nodes) : NULL;
}

void tree_close(Tree *tree, size_t index, const char *end) {
  Node *node = &tree->nodes.items[index];
  node->span = (uint32_t)(tree->nodes.size - index);
  node->size = (uint32_t)(end - node->text);
}

/* The character whose number stands at the start of the text, or '?'. Its digits are taken off. */
static uint32_t take_code(Piece *rest, size_t most_digits, int base) {
  char digits[8] = "", *end;
  memcpy(digits, rest->text, rest->size < most_digits ? rest->size : most_digits);
  unsigned long code = strtoul(digits, &end, base);
  *rest = piece_from(*rest, (size_t)(end - digits));
  return code && code <= 0x10ffff ? (uint32_t)code : '?';
}

/* Each of the next three takes something off the front of `rest`, and appends what it means. */

static void take_escape(Piece *rest, Buffer *value) {
  char sign = piece_at(*rest, 1);
  *rest = piece_from(*rest, sign ? 2 : 1);
  if (sign == 'u' || sign == 'x')
    utf8_append(value, take_code(rest, sign == 'u' ? 4 : 2, 16));
  else if (sign && sign != 'r')
    buffer_put(value, (char)(sign == 'n' ? '\n' : sign == 't' ? '\t' : sign));
}

static void take_entity(Piece *rest, Buffer *value) {
  static const char *const entities[][2] = {{"&amp;", "&"},   {"&lt;", "<"},   {"&gt;", ">"},
                                            {"&quot;", "\""}, {"&apos;", "'"}, {"&nbsp;", " "},
                                            {"&middot;", "."}};
  for (size_t i = 0; i < COUNT_OF(entities); i++)
    if (piece_begins(*rest, entities[i][0])) {
      buffer_print(value, entities[i][1]);
      *rest = piece_from(*rest, strlen(entities[i][0]));
      return;
    }
  bool is_number = piece_begins(*rest, "&#"), is_hex = piece_begins(*rest, "&#x");
  *rest = piece_from(*rest, 1 + (size_t)is_number + (size_t)is_hex);
  utf8_append(value, is_number ? take_code(rest, 7, is_hex ? 16 : 10) : '&');
  *rest = piece_from(*rest, is_number && piece_at(*rest, 0) == ';');
}

/* A line break is one line end, even if the text has one of its own after it. */
static void take_tag(Piece *rest, Buffer *value) {
  size_t end = piece_find(piece_from(*rest, 1), "<>") + 1;
  bool is_tag = piece_at(*rest, end) == '>' && !is_space(piece_at(*rest, 1));
  bool is_break = is_tag && piece_begins(*rest, "<br");
  *rest = piece_from(*rest, is_tag ? end + 1 : 1);
  if (!is_tag || (is_break && !is_one_of(piece_at(*rest, 0), "\r\n")))
    buffer_put(value, is_tag ? '\n' : '<');
}

/* In CSV, a quote is the escape for the next one. */
static const char *const escape_openings[] = {
    [SYNTAX_BRACKETS] = "\\", [SYNTAX_MARKUP] = "&<", [SYNTAX_TABLE] = "\\\""};

Piece node_value(const Tree *tree, const Node *node, Buffer *scratch) {
  Piece text = node_text(tree, node), rest = text;
  const char *openings = escape_openings[tree->syntax];
  if (node->kind != NODE_STRING || piece_find(text, openings) == text.size)
    return text;
  scratch->size = 0;
  while (rest.size) {
    size_t plain = piece_find(rest, openings);
    buffer_append(scratch, rest.text, plain);
    rest = piece_from(rest, plain);
    if (rest.size)
      (*rest.text == '<'   ? take_tag
       : *rest.text == '&' ? take_entity
                           : take_escape)(&rest, scratch);
  }
  return (Piece){buffer_string(scratch), scratch->size, text.at};
}

Role node_role(Node *node, RoleCache *cache) {
  if (!node->role)
    node->role = (uint8_t)cached_role(cache, node_name(node));
  return node->role;
}
