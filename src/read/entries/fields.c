#include "read/entries/fields.h"

#include "read/cells/patches.h"
#include "read/entries/chooser.h"
#include "read/entries/examine.h"
#include "read/entries/parts.h"
#include "read/entries/unread.h"
#include "read/formats/prose.h"
#include "read/text/notes.h"

static Setting setting_of(Reader *reader, Node *node) {
  static const char *const nouns[] = {
      [SYNTAX_BRACKETS] = "key", [SYNTAX_MARKUP] = "attribute or tag", [SYNTAX_TABLE] = "column"};
  const Tree *tree = &reader->block.tree;
  return (Setting){nouns[tree->syntax], node_name(node), node_value(tree, node, &reader->value),
                   node_role(node, &reader->roles), is_container(node)};
}

/* Such as <antiknight/>, which may switch a rule on by being there. */
static bool is_empty_tag(const Reader *reader, const Node *node) {
  return reader->block.tree.syntax == SYNTAX_MARKUP && !node->size;
}

/* False unless it has cages, sums or regions. What would be said of it otherwise goes with them. */
static bool examine_parts(Reader *reader, Node *node, Context *context) {
  Parts *parts = keep_parts_of_node(reader, node, context);
  if (!parts)
    return false;
  Context otherwise = {0};
  if (node->name_size && node->role < ROLE_GRID)
    examine_setting(reader, setting_of(reader, node), &otherwise);
  give_up_parts(&otherwise);
  add_unread(&parts->unread, &otherwise.unread);
  if (parts == &context->cages && parts->list.size && !parts->unread.line)
    note_stated_rule(reader, &parts->unread, node_text(&reader->block.tree, node).at, "%s",
                     seems_killer);
  reader->out_of_memory |= free_context(&otherwise);
  return true;
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than MAX_NESTING */

/* Within "rules", whatever is set is one, unless it is known to be none. `under` names it. */
static void examine_within_rules(Reader *reader, Node *node, Setting under, Context *context) {
  if (examine_parts(reader, node, context))
    return;
  Setting own = setting_of(reader, node);
  bool is_named = own.name.size && own.name.text != under.name.text;
  if (is_empty_tag(reader, node) && is_named && own.role != ROLE_RULES)
    own.value = (Piece){"on", 2, own.value.at};
  if (own.role == ROLE_HARMLESS || is_unset(own.value) ||
      is_among(own.name, "row rows column columns box boxes classic standard"))
    return;
  if (is_named && own.role != ROLE_KIND && own.role != ROLE_RULES && own.role != ROLE_LABEL) {
    own.role = own.role == ROLE_REGIONS || (own.role >= ROLE_BOX && own.role <= ROLE_SIDE)
                   ? own.role
                   : ROLE_RULE;
    examine_setting(reader, own, context);
  } else if (is_container(node)) {
    FOR_CHILDREN(child, node)
      examine_within_rules(reader, child, under, context);
  } else {
    under.value = own.value;
    under.is_data = false;
    examine_rules_value(reader, under, context);
  }
}

/* Cells that each name their region make a map. Any other rule among them is one of its own. */
static void examine_within_grid(Reader *reader, Node *grid, Context *context) {
  Node *region = NULL;
  TokenList names = {0};
  for (Node *node = grid + 1; node < grid + grid->span; node++) {
    Role role = node->name_size ? node_role(node, &reader->roles) : ROLE_UNKNOWN;
    if (role == ROLE_RULE || role == ROLE_RULES) {
      examine_field(reader, node, context);
    } else if (role == ROLE_REGIONS && !is_container(node)) {
      region = node;
      push_token(&names, piece_unquote(node_text(&reader->block.tree, node)));
    }
  }
  MapKind map = classify_map(tokens_of(&names), reader->options.box);
  if (map == MAP_OF_REGIONS)
    keep_map(reader, tokens_of(&names), map, piece_of(""), context);
  else if (region && map != MAP_OF_BOXES)
    note_stated_rule(reader, &context->unread, node_text(&reader->block.tree, region).at,
                     "a region for each cell, so this seems to be a jigsaw");
  reader->out_of_memory |= names.failed;
  RELEASE(names);
}

/* A setter's JSON has been accounted for by its own reader. */
static void examine_chosen(Reader *reader, Node *node, Context *context) {
  if (node->role == ROLE_UNKNOWN || node->role == ROLE_GRID) {
    const char *variant = names_variant(node->name, node->name_size);
    if (variant)
      add_note(&context->unread.names, "the name \"%.*s\"", (int)node->name_size, node->name);
  }
  if (!node->is_grid && node->puzzles == PUZZLES_ONE)
    examine_fields(reader, node, context);
  else if (node->is_grid && node->kind == NODE_LIST)
    examine_within_grid(reader, node, context);
}

static bool lists_cells(Reader *reader, Node *object) {
  FOR_CHILDREN(field, object)
    if (node_role(field, &reader->roles) == ROLE_GRID && field->kind == NODE_LIST &&
        !field->is_grid)
      return true;
  return false;
}

/* A container whose name says nothing is looked into. But a list under an unknown name is examined
 * as a whole, and so is any that could be a map, and an object that lists cells. */
static bool is_looked_into(Reader *reader, Node *node) {
  bool is_unknown = node->role == ROLE_UNKNOWN && node->name_size;
  if (!is_container(node) || (node->role > ROLE_KIND && node->role < ROLE_GRID))
    return false;
  if (node->kind == NODE_OBJECT)
    return !is_unknown || !lists_cells(reader, node);
  const Node *last = node + node->span - 1;
  bool may_be_map = node->span > FEWEST_CELLS && last->size <= 2 && !last->name_size;
  return !may_be_map && (!is_unknown || reader->block.tree.syntax == SYNTAX_MARKUP);
}

void examine_field(Reader *reader, Node *node, Context *context) {
  Role role = node_role(node, &reader->roles);
  if (node->is_chosen)
    examine_chosen(reader, node, context);
  else if (role == ROLE_HARMLESS || role == ROLE_ANSWER || node->is_grid ||
           examine_parts(reader, node, context))
    return;
  else if (role == ROLE_RULE && is_empty_tag(reader, node))
    add_note(&context->unread.doubts, "the tag \"%.*s\"", (int)node->name_size, node->name);
  else if (is_container(node) && (role == ROLE_RULES || role == ROLE_VARIANT))
    examine_within_rules(reader, node, setting_of(reader, node), context);
  else if (is_looked_into(reader, node))
    examine_fields(reader, node, context);
  else
    examine_setting(reader, setting_of(reader, node), context);
}

void examine_fields(Reader *reader, Node *node, Context *context) {
  FOR_CHILDREN(field, node)
    if (!field->is_chosen || node->puzzles != PUZZLES_MANY)
      examine_field(reader, field, context);
}

/* NOLINTEND(misc-no-recursion) */
