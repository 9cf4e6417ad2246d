#include "read/records/markup.h"

#include <strings.h>

/* Tags that are part of the text around them, and tags that group nothing that matters here. */
static const char inline_tags[] = "b i u em strong font br", ignored_tags[] = "thead tbody tfoot";

typedef struct {
  Piece tag;
  size_t node;
  Piece last_tag;    /* of its last child, if that is an element */
  size_t last_child; /* or the list of them */
  bool in_run;       /* `last_child` is such a list */
} Element;

typedef struct {
  Tree *tree;
  Piece text;
  Markup markup; /* its `end` is the position */
  Element open[MAX_NESTING];
  size_t depth; /* the root is always open */
} Parser;

typedef struct {
  Piece name, attributes;
  size_t size; /* 0 if there is no tag */
  bool closes, is_empty;
} Tag;

static bool is_in_name(char glyph) {
  return is_alphanumeric(glyph) || glyph & 0x80 || is_one_of(glyph, "_-:.");
}

static bool same_name(Piece one, Piece other) {
  return one.size && one.size == other.size && !strncasecmp(one.text, other.text, one.size);
}

static Tag tag_at(Piece text) {
  Tag tag = {.closes = piece_at(text, 1) == '/'};
  if (piece_at(text, 0) != '<' || !is_letter(piece_at(text, 1 + (size_t)tag.closes)))
    return tag;
  Piece rest = piece_from(text, 1 + (size_t)tag.closes);
  next_word(&rest, is_in_name, &tag.name);
  size_t end = piece_find(rest, "<>");
  if (piece_at(rest, end) != '>' || (end && !is_white(*rest.text) && *rest.text != '/'))
    return tag;
  tag.is_empty = (end && rest.text[end - 1] == '/') ||
                 (end && is_among(tag.name, "input img meta link")) || piece_is(tag.name, "hr");
  tag.attributes = piece_slice(rest, 0, end - (end && rest.text[end - 1] == '/'));
  tag.size = rest.at - text.at + end + 1;
  return tag;
}

static bool is_declaration(Piece text) {
  return piece_begins(text, "<?") || piece_begins(text, "<!");
}

bool begins_markup(Piece text) {
  Tag tag = tag_at(text);
  return is_declaration(text) || (tag.size && !is_among(tag.name, inline_tags));
}

static Piece rest_of(const Parser *parser) { return piece_from(parser->text, parser->markup.end); }

static Element *innermost(Parser *parser) { return &parser->open[parser->depth - 1]; }

static void add_string(Parser *parser, Piece name, Piece text) {
  Element *element = innermost(parser);
  if (tree_add(parser->tree, NODE_STRING, name, text))
    parser->tree->nodes.items[element->node].count++;
  element->last_tag.size = 0;
}

static void add_attributes(Parser *parser, Piece rest) {
  for (Piece name; next_word(&rest, is_in_name, &name);) {
    Piece value = name; /* as in <input readonly> */
    rest = piece_trim(rest);
    if (piece_at(rest, 0) == '=') {
      rest = piece_trim(piece_from(rest, 1));
      char quote[] = {piece_at(rest, 0), '\0'};
      rest = piece_from(rest, is_quote(*quote));
      value = piece_slice(rest, 0, piece_find(rest, is_quote(*quote) ? quote : " \t\r\n"));
      rest = piece_from(rest, value.size);
    }
    add_string(parser, name, value);
  }
}

/* Puts a list in the place of the last child, with that child as its first item. */
static void begin_run(Parser *parser, Element *parent) {
  Tree *tree = parser->tree;
  if (!EXTEND(tree->nodes, 1))
    return;
  Node *list = &tree->nodes.items[parent->last_child];
  memmove(list + 1, list, list->span * sizeof *list);
  list->kind = NODE_LIST;
  list->count = 1;
  list[1].name_size = 0;
  parent->in_run = true;
}

static void open_element(Parser *parser, Tag tag) {
  Element *parent = innermost(parser);
  Tree *tree = parser->tree;
  if (!same_name(parent->last_tag, tag.name)) {
    parent->in_run = false;
    parent->last_child = tree->nodes.size;
  } else if (!parent->in_run) {
    begin_run(parser, parent);
  }
  Element element = {.tag = tag.name, .node = tree->nodes.size};
  if (!tree_add(tree, NODE_OBJECT, parent->in_run ? (Piece){0} : tag.name, rest_of(parser)))
    return;
  tree->nodes.items[parent->in_run ? parent->last_child : parent->node].count++;
  parent->last_tag = tag.name;
  parser->open[parser->depth++] = element;
  add_attributes(parser, tag.attributes);
}

static void close_element(Parser *parser) {
  Tree *tree = parser->tree;
  size_t index = parser->open[--parser->depth].node;
  tree_close(tree, index, rest_of(parser).text);
  Node *node = &tree->nodes.items[index];
  if (node->span == 1 || (node->span == 2 && !node[1].name_size)) {
    Node string = {node->text, node->name, .span = 1, .name_size = node->name_size,
                   .kind = NODE_STRING};
    if (node->span == 2) {
      string.text = node[1].text;
      string.size = node[1].size;
    }
    *node = string;
    tree->nodes.size = index + 1;
  }
  if (innermost(parser)->in_run)
    tree_close(tree, innermost(parser)->last_child, rest_of(parser).text);
}

/* Closes the innermost open element of that name, and all within it. Looks `reach` levels up. */
static void close_named(Parser *parser, Piece name, size_t reach) {
  for (size_t depth = parser->depth; depth > 1 && reach--; depth--)
    if (same_name(parser->open[depth - 1].tag, name)) {
      while (parser->depth >= depth)
        close_element(parser);
      return;
    }
}

static void take_tag(Parser *parser, Tag tag) {
  size_t depth = parser->depth;
  bool opens = !tag.closes && !is_among(tag.name, ignored_tags);
  if (opens && is_among(tag.name, "td th tr li p")) /* HTML may leave these open */
    close_named(parser, tag.name, piece_is(tag.name, "tr") ? 2 : 1);
  if (opens && parser->depth < MAX_NESTING)
    open_element(parser, tag);
  parser->markup.end += tag.size;
  if (tag.closes || tag.is_empty)
    close_named(parser, tag.name, tag.closes ? MAX_NESTING : 1);
  if ((tag.is_empty || parser->depth < depth) && parser->depth <= 2)
    parser->markup.last_whole_end = parser->markup.end;
}

static void take_declaration(Parser *parser) {
  static const char raw[] = "<![CDATA[";
  Piece rest = rest_of(parser);
  bool is_raw = piece_begins(rest, raw);
  const char *closing = is_raw ? "]]>" : piece_begins(rest, "<!--") ? "-->" : ">";
  const char *found = memmem(rest.text, rest.size, closing, strlen(closing));
  size_t size = found ? (size_t)(found - rest.text) : rest.size;
  if (is_raw)
    add_string(parser, (Piece){0}, piece_from(piece_slice(rest, 0, size), strlen(raw)));
  parser->markup.end += size + (found ? strlen(closing) : 0);
}

/* The spaces before the text are kept, since in <pre> they may be blanks. */
static void take_text(Parser *parser) {
  Piece rest = rest_of(parser);
  size_t size = 0;
  do
    size += 1 + piece_find(piece_from(rest, size + 1), "<");
  while (size < rest.size && !begins_markup(piece_from(rest, size)));
  parser->markup.end += size;
  if (piece_trim(piece_slice(rest, 0, size)).size)
    add_string(parser, (Piece){0}, piece_slice(rest, 0, size));
}

Markup parse_markup(Tree *tree, Piece text) {
  Parser parser = {tree, text, {.outcome = PARSED_TO_THE_END}, .depth = 1};
  tree_start(tree, text, SYNTAX_MARKUP);
  if (!tree_add(tree, NODE_OBJECT, (Piece){0}, text))
    return (Markup){.outcome = PARSED_TOO_MANY};
  for (Piece rest; (rest = rest_of(&parser)).size && !tree->nodes.failed;) {
    if (is_declaration(rest)) {
      take_declaration(&parser);
    } else if (begins_markup(rest)) {
      take_tag(&parser, tag_at(rest));
    } else if (parser.depth > 1) {
      take_text(&parser);
    } else if (is_white(*rest.text)) {
      parser.markup.end++;
    } else {
      parser.markup.outcome = *rest.text == '<' && piece_find(rest, ">") == rest.size
                                  ? PARSED_TO_THE_END /* a tag of several lines */
                                  : PARSED_WHOLE;
      break;
    }
  }
  while (parser.depth > 1)
    close_element(&parser);
  tree_close(tree, 0, rest_of(&parser).text);
  return parser.markup;
}
