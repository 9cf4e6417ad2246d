#include "read/entries/records.h"

#include "read/alphabet.h"
#include "read/cells/likeness.h"
#include "read/entries/answers.h"
#include "read/entries/chooser.h"
#include "read/entries/examine.h"
#include "read/entries/fields.h"
#include "read/entries/held.h"
#include "read/entries/make.h"
#include "read/entries/output.h"
#include "read/entries/parts.h"
#include "read/entries/unread.h"
#include "read/entries/values.h"
#include "read/formats/iss_text.h"

static Node *root_of(Reader *reader) { return reader->block.tree.nodes.items; }

/* A record that is the whole block has the block's text, with the code around it. */
static void start_record(Reader *reader, const Node *record) {
  const Block *block = &reader->block;
  Piece text = node_text(&block->tree, record);
  bool is_whole_block = record == root_of(reader) && !block->is_item;
  start_found(reader, is_whole_block ? block->start : text.at,
              is_whole_block ? block->end : piece_end(text));
}

static Layout layout_of(Reader *reader, const Node *record) {
  bool is_line =
      reader->block.tree.syntax == SYNTAX_TABLE || !memchr(record->text, '\n', record->size);
  return is_line ? LAYOUT_LINE : LAYOUT_OTHER;
}

/* A shape that the record states is never overruled by a guess, and may not differ from --box. */
static bool find_stated_shape(Reader *reader, const Context *context, Shape *shape) {
  Shape box = reader->options.box;
  Shape of_rules = context->iss.size ? iss_shape(context->iss.data, context->iss.size) : (Shape){0};
  *shape = of_rules;
  if (of_rules.side && !is_classic_shape(of_rules))
    return true;
  *shape = shape_of(context->box_height, context->box_width);
  if (shape->side >= MIN_SIDE && shape->side <= MAX_SIDE)
    return !box.side || same_shape(box, *shape);
  *shape = of_rules.side && !box.side ? of_rules : shape_without_boxes(reader, context);
  return true;
}

/* The alphabet that a record states, unless --symbols names one. Other programs use that key too,
 * so it counts only if it fits a shape that the record states as well. */
static const char *find_stated_symbols(Reader *reader, const Context *context) {
  Shape shape;
  Symbols symbols;
  bool fit = *context->symbols && !reader->options.symbols &&
             find_stated_shape(reader, context, &shape) && shape.side &&
             named_symbols(context->symbols, shape, &symbols);
  return fit ? context->symbols : NULL;
}

/* Entries outlive their record, and so cannot point at its alphabet. */
static void keep_symbols(Chunk *entries) {
  for (size_t i = 0; i < chunk_size(entries); i++) {
    Entry *entry = chunk_entry(entries, i);
    entry->symbols = lasting_symbols(entry->symbols, entry->shape);
  }
}

static void read_puzzle_value(Reader *reader, Node *puzzle, const Context *context,
                              Chunk *entries) {
  Reading reading = {.side = context->side, .is_promised = true};
  if (!find_stated_shape(reader, context, &reading.box)) {
    chunk_clear(entries);
    add_error(reader, entries, node_text(&reader->block.tree, puzzle).at,
              "this record states %ux%u boxes, but --box others", reading.box.box_height,
              reading.box.box_width);
  } else if (reader->probed == puzzle && chunk_size(&reader->probe) && !reading.box.side &&
             !reading.side) {
    Chunk spare = *entries;
    *entries = reader->probe;
    reader->probe = spare;
    reader->probed = NULL;
  } else {
    read_value(reader, puzzle, reading, entries);
  }
}

/* Do the two puzzles above have 81 cells, or the next two in this block? A record does not wait for
 * the blocks below it. */
static bool is_among_9x9(const Reader *reader, const Node *puzzle) {
  enum { NODES_AHEAD = 32 };
  const Node *end = reader->block.tree.nodes.items + reader->block.tree.nodes.size;
  size_t count = reader->run_of_9x9;
  for (const Node *node = puzzle; node < end && node < puzzle + NODES_AHEAD; node++)
    count += node->is_grid && node->is_chosen && node->size == 81;
  return count >= 2;
}

/* A string that is cut short may happen to have 16, 36 or 64 cells. */
static void refuse_cut_string(Reader *reader, const Node *puzzle, const Context *context) {
  Chunk *entries = &reader->found.puzzle;
  const Entry *entry = first_entry(entries);
  if (!entry || entry->shape.cells != puzzle->size || puzzle->size >= 81 || !puzzle->size ||
      !is_among_9x9(reader, puzzle) || context->box_height || context->iss.size ||
      reader->options.box.side)
    return;
  Piece text = node_text(&reader->block.tree, puzzle);
  reader->tokens.size = 0;
  push_each_character(&reader->tokens, text);
  if (!could_begin_puzzle(tokens_of(&reader->tokens), SHAPE_9X9))
    return;
  chunk_drop_last(entries);
  add_error(reader, entries, piece_end(text),
            "found %zu cells, but the puzzles above have 81; if this is a smaller one, give its "
            "record a \"box\", such as \"2x2\"",
            text.size);
}

/* A JSON record and a table's row are whole by themselves. A bare list may still get rules. */
static void pass_on(Reader *reader, const Node *record) {
  Entry *entry = first_entry(&reader->found.puzzle);
  if (entry) {
    entry->layout = layout_of(reader, record);
    entry->shares_object = record != root_of(reader) && root_of(reader)->kind == NODE_OBJECT;
  }
  if (record != root_of(reader) || record->kind == NODE_OBJECT || reader->block.is_item ||
      reader->found.context.iss.size)
    hand_over_found(reader);
  else
    hold_found(reader);
}

/* A text such as that of <pre> may hold several puzzles. They share their record, and so none has
 * it as its own text. */
static void pass_on_each(Reader *reader, const Node *record) {
  Found *found = &reader->found;
  Chunk entries = found->puzzle;
  Context context = {0};
  uint64_t line = found->line;
  found->puzzle = (Chunk){0};
  copy_context(&context, &found->context);
  for (size_t i = 0; i < chunk_size(&entries); i++) {
    clear_found(found);
    copy_context(&found->context, &context);
    Entry *entry = chunk_copy(&found->puzzle, &entries, chunk_entry(&entries, i));
    found->line = entry && entry->line ? entry->line : line;
    if (entry)
      pass_on(reader, record);
  }
  reader->out_of_memory |= free_context(&context) || entries.out_of_memory;
  chunk_free(&entries);
}

static void examine_line_around(Reader *reader, Unread *unread) {
  const Block *block = &reader->block;
  examine_prose(reader, window_piece(window_of(reader), block->start, block->first), unread);
}

/* An answer does not show a shape such as 4x6, and so takes its puzzle's. */
static void read_answer_beside(Reader *reader, Node *record, Node *puzzle) {
  const Entry *entry = first_entry(&reader->found.puzzle);
  Shape box = reader->options.box;
  if (entry && entry->shape.side && !is_classic_shape(entry->shape)) {
    reader->options.box = entry->shape;
    reader->probed = NULL;
  }
  Node *answer = choose_answer(reader, record, puzzle);
  if (answer)
    read_answer(reader, answer, &reader->found.answer);
  reader->options.box = box;
}

/* The record's puzzle, and its answer if that is wanted or could settle a doubt. */
static void read_grids(Reader *reader, Node *record, Node *puzzle) {
  Found *found = &reader->found;
  const char *symbols = find_stated_symbols(reader, &found->context);
  if (symbols)
    reader->options.symbols = symbols;
  read_puzzle_value(reader, puzzle, &found->context, &found->puzzle);
  refuse_cut_string(reader, puzzle, &found->context);
  if (reader->chunk->answers || has_unread(&found->context.unread))
    read_answer_beside(reader, record, puzzle);
  if (!symbols)
    return;
  reader->options.symbols = NULL;
  reader->probed = NULL;
  keep_symbols(&found->puzzle);
  keep_symbols(&found->answer);
}

static void read_record(Reader *reader, Node *record, const Context *outside) {
  Found *found = &reader->found;
  Node *puzzle = only_puzzle(record);
  start_record(reader, record);
  copy_context(&found->context, outside);
  if (has_unread(&outside->unread) || outside->iss.size || outside->box_height ||
      states_parts(outside))
    found->text.size = 0;
  record->is_chosen = true;
  if (puzzle->role == ROLE_RULES) /* then its ISS text is the puzzle, and no rule to add */
    puzzle->role = ROLE_PUZZLE;
  examine_field(reader, record, &found->context);
  read_grids(reader, record, puzzle);
  Entry *entry = first_entry(&found->puzzle);
  if (chunk_size(&found->puzzle) > 1)
    pass_on_each(reader, record);
  else if (entry)
    pass_on(reader, record);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than MAX_NESTING */
static void read_node(Reader *reader, Node *node, const Context *outside) {
  if (node->puzzles == PUZZLES_ONE) {
    read_record(reader, node, outside);
    return;
  }
  Context context = {0};
  copy_context(&context, outside);
  node->is_chosen = true;
  examine_field(reader, node, &context);
  examine_fields(reader, node, &context);
  FOR_CHILDREN(child, node)
    if (child->is_chosen && !reader->ended)
      read_node(reader, child, &context);
  reader->out_of_memory |= free_context(&context);
}

/* The first row shows which column has the puzzles. In the others it is taken whatever it holds, so
 * that a solution never stands in for a missing puzzle. */
static bool choose_in_row(Reader *reader, Node *row) {
  size_t column = 0, wanted = reader->block.is_first_row ? 0 : reader->puzzle_column;
  Node *chosen = NULL;
  if (!wanted)
    choose_puzzles(reader, row);
  FOR_CHILDREN(field, row) {
    column++;
    if (!chosen && (wanted ? column == wanted : field->is_chosen)) {
      chosen = field;
      wanted = column;
    }
    field->is_chosen = false;
  }
  bool is_last_resort = chosen && (chosen->role == ROLE_ANSWER || chosen->role == ROLE_ANSWER_LIKE);
  reader->puzzle_column = is_last_resort ? 0 : wanted;
  row->puzzles = PUZZLES_ONE;
  row->is_grid = false;
  if (chosen)
    choose_as_puzzle(chosen);
  return chosen;
}

static void refuse_row(Reader *reader, const Node *row) {
  uint64_t end = piece_end(node_text(&reader->block.tree, row));
  start_record(reader, row);
  if (reader->puzzle_column)
    add_error(reader, &reader->found.puzzle, end,
              "this row ends before column %zu, which has the puzzles", reader->puzzle_column);
  else
    add_error(reader, &reader->found.puzzle, reader->block.start, "expected a puzzle in this row");
  hand_over_found(reader);
}

/* In JSON Lines and in a long list, what follows a puzzle stands in the place of one. */
static bool is_promised(const Reader *reader, const Node *root) {
  const Block *block = &reader->block;
  return reader->last_record_had_one && block->tree.syntax == SYNTAX_BRACKETS &&
         (block->is_item || (root->kind == NODE_OBJECT && block->first == block->start &&
                             block->layout == LAYOUT_LINE));
}

bool read_records(Reader *reader) {
  Node *root = root_of(reader);
  reader->probed = NULL;
  if (reader->block.tree.syntax == SYNTAX_TABLE && !choose_in_row(reader, root)) {
    refuse_row(reader, root);
    return true;
  }
  if (choose_puzzles(reader, root) == PUZZLES_NONE && is_promised(reader, root))
    choose_as_puzzle(root);
  reader->last_record_had_one =
      root->puzzles != PUZZLES_NONE && (reader->block.is_item || root->kind == NODE_OBJECT);
  if (root->puzzles == PUZZLES_NONE)
    return false;
  Context outside = {0};
  examine_line_around(reader, &outside.unread);
  read_node(reader, root, &outside);
  reader->out_of_memory |= free_context(&outside);
  return true;
}

static void read_one_answer(Reader *reader, Node *record) {
  start_record(reader, record);
  choose_puzzles(reader, record);
  Node *answer =
      record->kind == NODE_OBJECT && !record->is_grid ? choose_answer(reader, record, NULL) : NULL;
  reader->has_named_answer |= answer != NULL;
  if (!answer && reader->options.answer_name)
    refuse_unnamed_answer(reader, node_text(&reader->block.tree, record).at);
  else
    read_answer(reader, answer ? answer : record, &reader->found.puzzle);
  if (chunk_size(&reader->found.puzzle)) {
    first_entry(&reader->found.puzzle)->is_placeholder = false;
    first_entry(&reader->found.puzzle)->layout = layout_of(reader, record);
    hand_over_found(reader);
  }
}

/* The list whose items are the answers, if this node is or wraps one. */
static Node *find_list_of_answers(Reader *reader, Node *node) {
  while (is_container(node) && choose_puzzles(reader, node) != PUZZLES_NONE && !node->is_grid) {
    if (node->kind == NODE_LIST && node->count > 1)
      return node;
    Node *only = NULL;
    FOR_CHILDREN(child, node) {
      if (child->role == ROLE_PUZZLE && child->puzzles == PUZZLES_ONE)
        return NULL;
      only = child->is_chosen ? child : only;
    }
    assert(only); /* it has puzzles, so one of its children does */
    node = only;
  }
  return NULL;
}

/* ["id7", "1234341221434321"] is one record if others follow it, and else a list of two answers. */
bool read_answer_records(Reader *reader) {
  const Block *block = &reader->block;
  Node *root = root_of(reader);
  reader->probed = NULL;
  bool is_one = block->is_item || block->tree.syntax == SYNTAX_TABLE;
  Node *list = is_one ? NULL : find_list_of_answers(reader, root);
  if (root->puzzles == PUZZLES_ONE && list == root && (!block->is_all || reader->entries))
    list = NULL;
  if (list || is_one)
    decide_answer_layout(reader, ANSWERS_AMONG_PROSE);
  if (list) {
    FOR_CHILDREN(item, list)
      read_one_answer(reader, item);
  } else if (is_one || root->kind == NODE_OBJECT || choose_puzzles(reader, root) != PUZZLES_NONE) {
    read_one_answer(reader, root);
  } else {
    return false;
  }
  return true;
}
