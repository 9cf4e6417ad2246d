#include "read/entries/parts.h"

#include "puzzle/rule_check.h"
#include "read/cells/sizes.h"
#include "read/entries/make.h"
#include "read/entries/unread.h"
#include "read/formats/homemade/homemade.h"
#include "read/text/notes.h"

/* Far above 256 cages in indented JSON. */
enum { LONGEST_PARTS = 1 << 18 };

void keep_part_text(Parts *parts, Buffer *kept, Piece text) {
  parts->is_unfit |= kept->size || text.size > LONGEST_PARTS;
  if (!kept->size)
    buffer_append(kept, text.text, parts->is_unfit ? 1 : text.size);
}

const char seems_killer[] = "a list of cages, so this seems to be a killer";

void keep_map(Reader *reader, Tokens names, MapKind kind, Piece key, Context *context) {
  Parts *parts = kind == MAP_OF_CAGES ? &context->cages : &context->regions;
  parts->is_unfit |= parts->map.size > 0;
  for (size_t i = 0; i < names.count; i++)
    buffer_printf(&parts->map, "%s ", names.items[i].text);
  if (kind == MAP_OF_BOXES)
    add_note(&parts->unread.names, "a map of boxes");
  else
    note_stated_rule(reader, &parts->unread, names.items->at, "%s%.*s%s%s", key.size ? "in \"" : "",
                     (int)key.size, key.text, key.size ? "\", " : "", describe_map(kind));
}

static Piece text_of(const Buffer *kept) {
  return (Piece){kept->size ? kept->data : "", kept->size, 0};
}

static bool is_named(Piece name, const char *list) {
  char plain[LONGEST_NAME + 1];
  plain_name(name, plain);
  return is_among(piece_of(plain), list);
}

Parts *parts_announced_by(Piece name, Context *context) {
  if (is_named(name, "killer killersudoku iskiller"))
    return &context->cages;
  bool is_jigsaw = is_named(name, "jigsaw jigsawsudoku isjigsaw irregular irregularsudoku");
  return is_jigsaw ? &context->regions : NULL;
}

static const char sum_names[] = "sum total value target clue cagesum";
static const char cell_names[] = "cells squares positions coords coordinates indices indexes";

static bool has_name_of_cages(const Node *node) {
  return is_named(node_name(node), "cages cage killer killercages killercage cagelist cagemap "
                                   "cagegrid cageids");
}

static bool has_name_of_sums(const Node *node) {
  return is_named(node_name(node), "sums totals targets cagesums cagetotals cagevalues sumgrid");
}

static const Node *field_among(const Node *object, const char *names) {
  FOR_CHILDREN(field, object)
    if (is_named(node_name(field), names))
      return field;
  return NULL;
}

/* Such as {"sum": 3, "cells": [0, 1]}, (3, [0, 1]) and [3, [0, 0], [0, 1]]. */
static bool has_sum_and_cells(const Node *item) {
  if (item->kind == NODE_OBJECT)
    return field_among(item, sum_names) && field_among(item, cell_names);
  size_t words = 0;
  FOR_CHILDREN(child, item)
    words += !is_container(child);
  return words == 1 && item->count > 1;
}

static bool lists_sums_and_cells(const Node *node) {
  FOR_CHILDREN(item, node)
    if (!has_sum_and_cells(item))
      return false;
  return node->count >= MIN_SIDE;
}

bool is_list_of_killers(const Node *node) {
  FOR_CHILDREN(item, node)
    if (item->kind != NODE_OBJECT || !field_among(item, "cages"))
      return false;
  return node->kind == NODE_LIST && node->count;
}

/* A word that has two numbers, such as "1,2" or "r1c2", gets a comma between them. */
static void print_word(Buffer *line, Piece text) {
  buffer_print(line, is_one_of(piece_at(text, 0), "rR") ? " r" : " ");
  const char *before = "";
  for (Piece number; next_word(&text, is_digit, &number); before = ",")
    buffer_printf(line, "%s%.*s", before, (int)number.size, number.text);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than MAX_NESTING */
static void print_numbers(Buffer *line, const Tree *tree, const Node *node) {
  const Node *row = field_among(node, "row r y"), *column = field_among(node, "col column c x");
  if (!is_container(node)) {
    print_word(line, node_text(tree, node));
  } else if (row && column && node->count == 2) {
    print_word(line, node_text(tree, row));
    buffer_put(line, ',');
    print_word(line, node_text(tree, column));
  } else {
    FOR_CHILDREN(child, node) {
      print_numbers(line, tree, child);
      buffer_print(line, is_container(child) ? "," : "");
    }
  }
}

/* False if the object has a key that may change what the cage means. */
static bool print_named_cage(Buffer *line, const Tree *tree, const Node *cage) {
  const Node *sum = field_among(cage, sum_names), *cells = field_among(cage, cell_names);
  FOR_CHILDREN(field, cage)
    if (field != sum && field != cells &&
        !is_named(node_name(field), "id cageid name label index color colour size"))
      return false;
  if (!sum || !cells || piece_number(node_text(tree, sum)) < 0)
    return false;
  print_numbers(line, tree, sum);
  print_numbers(line, tree, cells);
  return true;
}

/* As a line for each part. */
static void keep_list(const Tree *tree, const Node *list, Parts *parts) {
  Buffer lines = {0};
  parts->need_not_cover = has_name_of_cages(list);
  FOR_CHILDREN(item, list) {
    parts->need_not_cover &= item->kind == NODE_OBJECT;
    if (item->kind == NODE_OBJECT)
      parts->is_unfit |= !print_named_cage(&lines, tree, item);
    else
      print_numbers(&lines, tree, item);
    buffer_put(&lines, '\n');
  }
  keep_part_text(parts, &parts->list, (Piece){buffer_string(&lines), lines.size, 0});
  parts->list.failed |= lines.failed;
  buffer_free(&lines);
}

/* Under any other name, a list of givens may look just the same. So it needs its proof first. */
bool is_about_cages(Reader *reader, Node *node) {
  if (!is_container(node) || !node->count || reader->block.tree.syntax != SYNTAX_BRACKETS)
    return false;
  if (has_name_of_cages(node) || has_name_of_sums(node))
    return true;
  if (node->count > MAX_RULE_CELLS || !lists_sums_and_cells(node) ||
      node_role(node, &reader->roles) == ROLE_RULE)
    return false;
  Parts parts = {0};
  Draft draft = {0};
  keep_list(&reader->block.tree, node, &parts);
  bool is_proved = read_part_list(&draft, text_of(&parts.list), LIST_OF_CAGES);
  reader->out_of_memory |= parts.list.failed || draft_lacks_memory(&draft);
  buffer_free(&parts.list);
  draft_free(&draft);
  return is_proved;
}

static bool is_square_of_words(const Node *node) {
  FOR_CHILDREN(row, node)
    if (row->count != node->count || row->span != row->count + 1)
      return false;
  return true;
}

static MapKind kind_of_map(Reader *reader, Piece text) {
  reader->tokens.size = 0;
  push_names(&reader->tokens, text);
  return classify_map(tokens_of(&reader->tokens), reader->options.box);
}

/* Maps are kept by examine_setting, since they may be strings too. */
Parts *keep_parts_of_node(Reader *reader, Node *node, Context *context) {
  const Tree *tree = &reader->block.tree;
  bool is_regions = node_role(node, &reader->roles) == ROLE_REGIONS && node->span > node->count + 1;
  if (tree->syntax != SYNTAX_BRACKETS || node->size > LONGEST_PARTS ||
      (!is_regions && !is_about_cages(reader, node)))
    return NULL;
  Piece text = node_text(tree, node);
  Parts *parts = is_regions ? &context->regions : &context->cages;
  bool is_flat = node->span == node->count + 1 && node[1].size < MIN_SIDE;
  if (has_name_of_sums(node) || (!is_regions && is_flat && !kind_of_map(reader, text)))
    keep_part_text(parts, &parts->sums, text);
  else if (!(is_flat || is_square_of_words(node) || node[1].kind == NODE_STRING) ||
           !kind_of_map(reader, text))
    keep_list(tree, node, parts);
  else
    return NULL;
  return parts;
}

static bool share_a_text(const Parts *one, const Parts *other) {
  return ((one->map.size || one->list.size) && (other->map.size || other->list.size)) ||
         (one->sums.size && other->sums.size);
}

bool share_a_part(const Context *one, const Context *other) {
  return share_a_text(&one->cages, &other->cages) || share_a_text(&one->regions, &other->regions);
}

static bool read_regions(Draft *draft, const Parts *regions) {
  return regions->map.size ? read_jigsaw_map(draft, text_of(&regions->map))
                           : read_part_list(draft, text_of(&regions->list), LIST_OF_REGIONS);
}

/* A full grid beside cages is their solution, if it fits them. */
static bool read_cages(Draft *draft, const Parts *cages) {
  PartList kind = cages->need_not_cover ? LIST_OF_SOME_CAGES : LIST_OF_CAGES;
  if (cages->list.size ? !read_part_list(draft, text_of(&cages->list), kind)
                       : !read_cage_map(draft, text_of(&cages->map), text_of(&cages->sums)))
    return false;
  Grid grid = draft_grid(draft);
  if (count_givens(grid) == grid.shape.cells && is_solution(draft_puzzle(draft), grid))
    grid_fill(grid, all_digits(draft->shape));
  return draft->shape.box_height > 1 || !has_boxes(draft_puzzle(draft)) ||
         note_problem(draft, 0, "a grid of this size needs regions");
}

typedef bool ReadParts(Draft *draft, const Parts *parts);

/* The shape that the parts prove without a grid. Zeroed if they are not sound. */
static Shape shape_of_parts(Reader *reader, const Parts *parts, ReadParts *read) {
  Draft draft = {0};
  Shape shape = read(&draft, parts) ? draft.shape : (Shape){0};
  reader->out_of_memory |= draft_lacks_memory(&draft);
  draft_free(&draft);
  return shape;
}

/* False if they are not proved. A list that nothing is said of, such as that of the boxes, is left
 * alone. */
static bool apply(Reader *reader, Found *found, Parts *parts, ReadParts *read) {
  const Entry *grid = first_entry(&found->puzzle);
  Shape shape = grid ? grid->shape : reader->options.box;
  if (parts->is_unfit || !has_unread(&parts->unread) || !parts->map.size == !parts->list.size ||
      shape.side > MAX_VARIANT_SIDE || !is_classic_shape(shape) || reader->options.holds_answers)
    return false;
  if (grid && grid->problem.size) /* sound parts are not to blame, so the grid's error stands */
    return shape_of_parts(reader, parts, read).side > 0;
  Draft draft = {0};
  start_draft_of(&draft, found, shape);
  if (read(&draft, parts)) {
    replace_puzzle(reader, found, &draft, window_end(window_of(reader)));
    return true;
  }
  add_note(&parts->unread.doubts, "%s", buffer_string(&draft.problem));
  found->text.failed |= draft_lacks_memory(&draft);
  draft_free(&draft);
  return false;
}

bool has_prime_side(size_t cells) {
  unsigned side = cells <= MAX_RULE_CELLS ? side_of(cells) : 0;
  return side >= MIN_SIDE && usual_shape(side).box_height == 1;
}

Shape shape_without_boxes(Reader *reader, const Context *context) {
  const Parts *regions = &context->regions;
  if (regions->is_unfit || !regions->unread.line || !regions->map.size == !regions->list.size ||
      reader->options.box.side)
    return (Shape){0};
  Shape shape = shape_of_parts(reader, regions, read_regions);
  return has_prime_side(shape.cells) ? shape : (Shape){0};
}

static void read_grid_without_boxes(Reader *reader, Found *found) {
  ReadOptions options = reader->options;
  options.box = shape_without_boxes(reader, &found->context);
  if (!options.box.side)
    return;
  found->text.failed |= found->puzzle.out_of_memory;
  chunk_clear(&found->puzzle);
  add_cells(reader, &found->puzzle, tokens_of(&found->cells_without_boxes), (Shape){0}, &options);
}

void give_up_parts(Context *context) {
  add_unread(&context->unread, &context->regions.unread);
  add_unread(&context->unread, &context->cages.unread);
}

void apply_parts(Reader *reader, Found *found) {
  Context *context = &found->context;
  if (found->cells_without_boxes.size)
    read_grid_without_boxes(reader, found);
  if (apply(reader, found, &context->regions, read_regions))
    clear_unread(&context->regions.unread);
  if (apply(reader, found, &context->cages, read_cages))
    clear_unread(&context->cages.unread);
  give_up_parts(context);
}
