#include "read/entries/values.h"

#include "read/cells/likeness.h"
#include "read/cells/patches.h"
#include "read/entries/lists.h"
#include "read/entries/make.h"
#include "read/formats/iss_text.h"
#include "read/formats/setter_json.h"

/* So that jansson's tree of it stays small. The largest real files have a tenth of that. */
enum { LONGEST_SETTER_JSON = 4 << 20, DEEPEST_FIELD = 2 };

/* Every setter's format has objects within a list, under one of a few keys. */
static bool may_be_setter_json(const Tree *tree, const Node *object) {
  bool has_key = false;
  FOR_CHILDREN(field, object)
    has_key |= is_container(field) && is_among(node_name(field), "grid puzzle cells ce");
  if (!has_key || tree->syntax != SYNTAX_BRACKETS || object->size > LONGEST_SETTER_JSON)
    return false;
  for (const Node *node = object + 1; node < object + object->span; node++)
    if (is_container(node) && *node->text == '{')
      return true;
  return false;
}

/* As any other record, it would lose them without a word. */
static bool has_drawings_of_sudokupad(const Node *object) {
  FOR_CHILDREN(field, object)
    if (field->count && field[1].kind == NODE_OBJECT &&
        is_among(node_name(field), "lines arrows overlays underlays"))
      return true;
  return false;
}

static bool add_setter_json(Reader *reader, const Node *object, Chunk *entries) {
  if (!may_be_setter_json(&reader->block.tree, object))
    return false;
  Piece glyphs = node_text(&reader->block.tree, object);
  Piece original = window_original(window_of(reader), glyphs.at, piece_end(glyphs));
  Buffer *text = &reader->value;
  text->size = 0;
  buffer_append(text, original.text, original.size);
  mend_half_surrogates(text->data, text->size);
  json_error_t error;
  json_t *json = json_loadb(buffer_string(text), text->size, JSON_ALLOW_NUL, &error);
  reader->out_of_memory |= !json && json_error_code(&error) == json_error_out_of_memory;
  Draft draft = {0};
  bool is_read = json && read_setter_json(&draft, json);
  if (!json && has_drawings_of_sudokupad(object)) {
    note_problem(&draft, 0, "this seems to be SudokuPad's JSON, but it is damaged: %s", error.text);
    is_read = true;
  }
  json_decref(json);
  if (is_read)
    add_draft(reader, entries, &draft, glyphs.at);
  return is_read;
}

static void add_list(Reader *reader, Node *list, Reading reading, const ReadOptions *options,
                     Chunk *entries) {
  Damage damage = {0};
  ListKind kind =
      split_list(reader, list, options->box.side ? options->box.side : reading.side, &damage);
  if (kind == LIST_OTHER || (kind == LIST_OF_CELLS && !reading.is_promised))
    return;
  if (*damage.problem)
    add_error(reader, entries, damage.at, "%s", damage.problem);
  else
    add_cells(reader, entries, tokens_of(&reader->tokens), (Shape){0}, options);
}

/* A mask has a 1 for each given. */
static bool is_map_or_mask(Reader *reader, Piece text) {
  if (piece_count_if(text, is_digit) == piece_count(text, "01") && piece_count(text, "1") > 9 &&
      piece_count(text, "01") == 81)
    return true;
  reader->tokens.size = 0;
  push_names(&reader->tokens, text);
  return classify_map(tokens_of(&reader->tokens), reader->options.box);
}

/* ISS text under just any name is no puzzle of its own, but a rule in the wrong place. */
static bool may_hold_puzzle(Reader *reader, Node *node, Piece text) {
  Role role = node_role(node, &reader->roles);
  if (text.size < FEWEST_CELLS - 1 && role != ROLE_PUZZLE)
    return false;
  if (role != ROLE_PUZZLE && role != ROLE_RULES && node->name_size && piece_at(text, 0) == '.') {
    reader->scratch.size = 0;
    buffer_append(&reader->scratch, text.text, text.size);
    if (begins_iss(buffer_string(&reader->scratch)))
      return false;
  }
  return reader->depth < DEEPEST_FIELD && !is_map_or_mask(reader, text);
}

static void add_string(Reader *reader, Node *node, Reading reading, const ReadOptions *options,
                       Chunk *entries) {
  Piece text = node_value(&reader->block.tree, node, &reader->value), trimmed = piece_trim(text);
  if (piece_count(trimmed, "23456789.") && add_plain_cells(entries, trimmed, options))
    return;
  bool is_stated = has_stated_shape(options, trimmed.size) && !piece_count(trimmed, "~");
  if (!is_stated && may_hold_puzzle(reader, node, text))
    reader->read_field(reader, text, options, entries);
  bool is_one_word = piece_find(trimmed, " \t\n") == trimmed.size;
  if (chunk_size(entries) || !(reading.is_promised || is_stated) || !is_one_word)
    return;
  reader->tokens.size = 0; /* each character is a cell, so that a stray one is named */
  push_each_character(&reader->tokens, trimmed);
  if (has_rounded_number(trimmed))
    add_error(reader, entries, trimmed.at, "%s", rounded_by_spreadsheet);
  else if (is_stated ||
           (2 * piece_count(trimmed, "0123456789.-_*") > trimmed.size && trimmed.size > 5))
    add_cells(reader, entries, tokens_of(&reader->tokens), (Shape){0}, options);
}

/* Six digits are what a spreadsheet leaves of a grid. One in letters has none, but is long. */
static bool is_placeholder(Piece answer) {
  return piece_count_if(answer, is_digit) < 6 && answer.size < 81;
}

bool read_value(Reader *reader, Node *node, Reading reading, Chunk *entries) {
  ReadOptions options = reader->options;
  options.box = reading.box.side ? reading.box : options.box;
  options.holds_answers |= reading.is_answer;
  Piece text = node_text(&reader->block.tree, node);
  reader->out_of_memory |= entries->out_of_memory;
  chunk_clear(entries);
  if (!is_container(node))
    add_string(reader, node, reading, &options, entries);
  else if (node->kind == NODE_LIST || !add_setter_json(reader, node, entries))
    add_list(reader, node, reading, &options, entries);
  if (!chunk_size(entries) && reading.is_promised) {
    add_error(reader, entries, text.at, "expected %s here",
              options.holds_answers ? "an answer" : "a puzzle");
    if (chunk_size(entries))
      first_entry(entries)->is_placeholder = reading.is_answer && is_placeholder(text);
  }
  return chunk_size(entries);
}

bool probe_value(Reader *reader, Node *node) {
  if (!is_container(node) && node->size < FEWEST_CELLS - 1 && node->role != ROLE_PUZZLE &&
      !has_stated_shape(&reader->options, node->size))
    return false;
  if (reader->probed != node)
    read_value(reader, node, (Reading){0}, &reader->probe);
  reader->probed = node;
  return chunk_size(&reader->probe);
}

Overlap overlap_of(Grid one, Grid other) {
  Overlap overlap = {0};
  if (!one.cells || !other.cells || !same_size(one.shape, other.shape))
    return overlap;
  for (unsigned cell = 0; cell < grid_cells(one.shape); cell++) {
    Digits digits = grid_get(one, cell);
    overlap.givens += one_digit(digits);
    overlap.kept += one_digit(digits) && digits == grid_get(other, cell);
  }
  return overlap;
}

static Grid grid_of(const Chunk *chunk, size_t index) {
  return chunk_grid(chunk, chunk_entry(chunk, index));
}

static bool is_puzzle_of(Grid puzzle, Grid answer) {
  return builds_on(answer, puzzle) && count_givens(puzzle) < count_givens(answer);
}

void settle_answer(Reader *reader, Chunk *entries, uint64_t at) {
  size_t chosen = 0;
  bool has_rival = false;
  for (size_t i = 1; i < chunk_size(entries); i++) {
    Grid best = grid_of(entries, chosen), other = grid_of(entries, i);
    if (best.cells && !is_full(best) &&
        (!other.cells || is_full(other) || is_puzzle_of(best, other)))
      chosen = i;
    else if (!best.cells || !other.cells || !same_shape(best.shape, other.shape))
      has_rival = true;
    else
      has_rival |= !grid_equal(best, other) && (is_full(other) || !is_puzzle_of(other, best));
  }
  if (chunk_size(entries) < 2)
    return;
  Chunk *settled = &reader->rival;
  chunk_clear(settled);
  if (has_rival)
    add_error(reader, settled, at, "this answer has two different grids; keep one");
  else
    chunk_copy(settled, entries, chunk_entry(entries, chosen));
  Chunk spare = *entries;
  *entries = *settled;
  *settled = spare;
}
