#include "read/blocks/literal.h"

#include "read/records/brackets.h"
#include "read/records/markup.h"

enum { LONGEST_LIST = 1 << 20, LONGEST_MARKUP = 4 << 20, LONGEST_OBJECT = 16 << 20 };

/* What a parser gets: whole lines, so that it does not matter where a pipe paused. Only a line that
 * passes the limit is cut, at the limit. */
typedef struct {
  Piece text;
  bool is_all; /* there will be no more */
} Supply;

static Supply supply_from(Cutter *cutter, uint64_t start, size_t limit, size_t more_than) {
  Window *window = &cutter->window;
  for (size_t searched = more_than;;) {
    Piece loaded = window_piece(window, start, window_end(window));
    if (loaded.size >= limit || window->ended || window->starved)
      return (Supply){piece_slice(loaded, 0, loaded.size < limit ? loaded.size : limit), true};
    const char *last = memrchr(loaded.text + searched, '\n', loaded.size - searched);
    if (last)
      return (Supply){piece_slice(loaded, 0, (size_t)(last + 1 - loaded.text)), false};
    searched = loaded.size;
    window_load(window, more_than); /* so the text doubles, and parsing it anew costs little */
  }
}

static Literal parse_up_to(Cutter *cutter, uint64_t start, size_t limit, Tree *tree) {
  Supply supply = {.text.size = 0};
  Literal literal;
  do {
    supply = supply_from(cutter, start, limit, supply.text.size);
    literal = parse_literal(tree, supply.text);
  } while (literal.outcome == PARSED_TO_THE_END && !supply.is_all);
  return literal;
}

static bool is_object(const Tree *tree) {
  return tree->nodes.size && tree->nodes.items->kind == NODE_OBJECT;
}

static bool is_past(const Tree *tree, Literal literal, size_t limit) {
  return literal.outcome != PARSED_WHOLE && literal.end + 1 >= limit && tree->text.size == limit;
}

static Literal parse_at(Cutter *cutter, uint64_t start, Tree *tree) {
  Literal literal = parse_up_to(cutter, start, LONGEST_LIST, tree);
  bool is_list = tree->nodes.size && tree->nodes.items->kind == NODE_LIST;
  if (is_past(tree, literal, LONGEST_LIST) && !is_list)
    literal = parse_up_to(cutter, start, LONGEST_OBJECT, tree);
  return literal;
}

static bool refuse_past_limit(Cutter *cutter, Literal literal, uint64_t start, Block *block) {
  if (literal.outcome == PARSED_TOO_DEEP)
    note_damage(&block->damage, start, "these brackets nest deeper than the limit of 64");
  else if (literal.outcome == PARSED_TOO_MANY)
    note_damage(&block->damage, start, "this object passes the limit of 5 million values");
  else if (is_past(&block->tree, literal, LONGEST_OBJECT))
    note_damage(&block->damage, start, "this object is longer than the limit of 16 MiB");
  else
    return false;
  cutter->state.open_lists = 0;
  window_fail(&cutter->window, start + literal.end, NULL);
  return end_block(block, BLOCK_DAMAGE, start + literal.end);
}

static bool has_several_lines(Piece text) { return memchr(text.text, '\n', text.size); }

static bool is_large(const Node *item) {
  for (const Node *node = item; node < item + item->span && node <= item + FEWEST_CELLS; node++)
    if (node->kind == NODE_OBJECT || (node->kind == NODE_STRING && node->size >= FEWEST_CELLS))
      return true;
  return item->span > FEWEST_CELLS;
}

/* "[9]", "(a, b)" and "{5, 3, 0, 0, 7, 0, 0, 0, 0}" are part of their line, which may be a row. */
static bool may_hold_grid(const Tree *tree) {
  const Node *root = tree->nodes.items;
  size_t strings = 0;
  if (root->kind == NODE_OBJECT || root->count > LONGEST_ROW)
    return true;
  FOR_CHILDREN(item, root) {
    if (is_large(item))
      return true;
    strings += item->kind == NODE_STRING && item->size >= MIN_SIDE;
  }
  return strings >= MIN_SIDE || (root->span > FEWEST_CELLS && root->span > root->count + 1) ||
         (root->count >= FEWEST_CELLS && has_several_lines(node_text(tree, root)));
}

/* As in "sums = [3, 4, 6, 5]", which may belong to a map of cages. */
static bool may_be_sums(Cutter *cutter, const Block *block, uint64_t start) {
  Piece name = window_piece(&cutter->window, block->start, start);
  return block->tree.nodes.items->count >= MIN_SIDE &&
         (piece_has(name, "sums") || piece_has(name, "totals"));
}

/* Takes in what is left of the line, if that is only signs such as ";". */
static bool end_record(Cutter *cutter, uint64_t start, size_t size, Block *block) {
  Piece after = piece_from(block->tree.text, size);
  size_t signs = 0;
  while (is_one_of(piece_at(after, signs), " \t\r,;.)"))
    signs++;
  bool ends_line = !cutter->state.open_lists && (signs == after.size || after.text[signs] == '\n');
  block->first = start;
  block->last = start + size;
  block->layout =
      has_several_lines(piece_slice(block->tree.text, 0, size)) ? LAYOUT_OTHER : LAYOUT_LINE;
  return end_block(block, BLOCK_RECORD,
                   block->last + (ends_line ? signs + (signs < after.size) : 0));
}

static uint64_t end_of_line(Cutter *cutter, uint64_t offset) {
  Line line;
  return window_line(&cutter->window, offset, LONGEST_LINE, &line) ? line.end : offset;
}

/* The text after its last comma or bracket is left for other blocks, and so is the next record. */
static bool refuse_unclosed(Cutter *cutter, Literal literal, uint64_t start, Block *block) {
  Piece text = block->tree.text;
  size_t first_line = piece_find(text, "\n");
  bool next_is_record = first_line > 2 && piece_at(text, first_line + 1) == '{';
  note_damage(&block->damage, start, "a bracket or a quote that begins here is never closed");
  return end_block(block, BLOCK_DAMAGE,
                   end_of_line(cutter, start + (next_is_record ? 0 : literal.last_sign)));
}

static bool open_list(Cutter *cutter, uint64_t start, Block *block) {
  cutter->state.open_lists++;
  block->last = start;
  return end_block(block, BLOCK_COMMENT, start + 1);
}

/* A literal that is not whole is damage only if it surely was data. Else it is prose or code. */
static bool cut_broken_literal(Cutter *cutter, Literal literal, uint64_t start, Block *block) {
  enum { FEWEST_VALUES = 9 };
  const Tree *tree = &block->tree;
  const Node *root = tree->nodes.items;
  bool begins_line = !piece_trim(window_piece(&cutter->window, block->start, start)).size;
  if (literal.outcome == PARSED_NO_DATA || literal.has_words || !is_one_of(*root->text, "[{"))
    return false;
  if (refuse_past_limit(cutter, literal, start, block))
    return true;
  if (is_object(tree) || piece_begins(tree->text, "{\""))
    return begins_line && is_quote(piece_at(tree->text, skip_comments(tree->text, 1))) &&
           refuse_unclosed(cutter, literal, start, block);
  if (is_past(tree, literal, LONGEST_LIST) || (root->count && is_large(root + 1)))
    return open_list(cutter, start, block);
  bool has_values = root->span > FEWEST_VALUES &&
                    node_text(tree, root + FEWEST_VALUES).at <= start + literal.last_sign;
  return has_values && refuse_unclosed(cutter, literal, start, block);
}

static bool is_last_block(Cutter *cutter, uint64_t end) {
  for (Line line; peek_line(cutter, end, &line); end = line.end)
    if (piece_trim(line.text).size)
      return false;
  return true;
}

/* Looking ahead may move the text, so the tree is made again. */
static void note_if_last(Cutter *cutter, Block *block) {
  block->is_all = is_last_block(cutter, block->end);
  parse_literal(&block->tree, window_piece(&cutter->window, block->first, block->last));
}

/* Where the name of a call such as "np.array(" begins. */
static size_t start_of_call(Piece line, size_t bracket) {
  size_t start = bracket;
  while (line.text[bracket] == '(' && start &&
         (is_alphanumeric(line.text[start - 1]) || is_one_of(line.text[start - 1], "._")))
    start--;
  return is_digit(line.text[start]) ? bracket : start;
}

/* A bracket within quotes belongs to a field. One after many digits stands beside a puzzle. */
bool cut_literal(Cutter *cutter, Block *block) {
  size_t digits = 0, quotes = 0;
  Line line;
  for (size_t at = 0; peek_line(cutter, block->start, &line);) {
    Piece passed = piece_from(line.text, at < line.text.size ? at : line.text.size);
    passed.size = piece_find(passed, "[{(");
    digits += piece_count(passed, "0123456789.");
    quotes += piece_count(passed, "\"");
    at += passed.size;
    if (at >= line.text.size || digits >= FEWEST_CELLS || quotes % 2)
      return false;
    uint64_t start = block->start + start_of_call(line.text, at);
    Literal literal = parse_at(cutter, start, &block->tree);
    if (!block->tree.nodes.size || literal.outcome == PARSED_WHOLE
            ? block->tree.nodes.size &&
                  (may_hold_grid(&block->tree) || may_be_sums(cutter, block, start)) &&
                  end_record(cutter, start, literal.end, block)
            : cut_broken_literal(cutter, literal, start, block)) {
      if (block->kind == BLOCK_RECORD && cutter->options->holds_answers && !is_object(&block->tree))
        note_if_last(cutter, block);
      return true;
    }
    bool is_row = literal.outcome == PARSED_WHOLE && !literal.has_words;
    digits += is_row ? block->tree.nodes.size / 2 : 1;
    at = literal.outcome == PARSED_WHOLE ? start + literal.end - block->start : at + 1;
  }
  return false;
}

/* Moves the block's start past commas, comments and closing brackets. Returns the next glyph. */
static char skip_to_item(Cutter *cutter, Block *block, bool *after_comma) {
  while (cutter->state.open_lists) {
    Supply supply = supply_from(cutter, block->start, LONGEST_LIST, 0);
    size_t skipped = skip_comments(supply.text, 0);
    char glyph = piece_at(supply.text, skipped);
    bool is_sign = is_one_of(glyph, ",]}");
    block->first = block->start += skipped + is_sign;
    if (!is_sign && (glyph || !supply.text.size))
      return glyph;
    *after_comma |= glyph == ',';
    cutter->state.open_lists -= is_one_of(glyph, "]}");
  }
  return '\0';
}

bool cut_list_item(Cutter *cutter, Block *block) {
  bool after_comma = false;
  char glyph = skip_to_item(cutter, block, &after_comma);
  uint64_t start = block->start;
  if (!cutter->state.open_lists)
    return false;
  if (!glyph || !(after_comma || is_one_of(glyph, "[{(\"'n"))) {
    cutter->state.open_lists = 0;
    note_damage(&block->damage, start, "the list that ends here is never closed");
    return end_block(block, BLOCK_DAMAGE, start);
  }
  Literal literal = parse_at(cutter, start, &block->tree);
  block->is_item = true;
  if (literal.outcome == PARSED_WHOLE)
    return end_record(cutter, start, literal.end, block);
  if (refuse_past_limit(cutter, literal, start, block))
    return true;
  if (is_past(&block->tree, literal, LONGEST_LIST) && glyph == '[')
    return open_list(cutter, start, block);
  return refuse_unclosed(cutter, literal, start, block);
}

/* A document past the limit is taken in parts, each of whole elements. */
bool cut_markup(Cutter *cutter, Block *block) {
  Piece line = piece_trim(line_at(cutter, block->start).text);
  uint64_t start = line.at;
  if (piece_at(line, 0) != '<' || start < cutter->state.no_markup_until ||
      !(begins_markup(line) || (is_letter(piece_at(line, 1)) && !piece_count(line, ">"))))
    return false;
  Supply supply = {.text.size = 0};
  Markup markup;
  do {
    supply = supply_from(cutter, start, LONGEST_MARKUP, supply.text.size);
    markup = parse_markup(&block->tree, supply.text);
  } while (markup.outcome == PARSED_TO_THE_END && !supply.is_all);
  if (!markup.last_whole_end) { /* such as "<Enter>" in prose */
    cutter->state.no_markup_until = start + markup.end;
    return false;
  }
  if (markup.end == LONGEST_MARKUP)
    markup = parse_markup(&block->tree, piece_slice(supply.text, 0, markup.last_whole_end));
  block->layout = LAYOUT_OTHER;
  return end_block(block, BLOCK_RECORD, start + markup.end);
}
