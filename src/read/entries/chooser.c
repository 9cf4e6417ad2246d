#include "read/entries/chooser.h"

#include "read/entries/make.h"
#include "read/entries/parts.h"
#include "read/entries/values.h"

enum { RANK_NEVER, RANK_RULES, RANK_ANSWER, RANK_UNLIKELY, RANK_LIKELY, RANK_PROMISED };

static int rank_of(Reader *reader, Node *field) {
  Role role = node_role(field, &reader->roles);
  const char *answer_name = reader->options.answer_name;
  if (role == ROLE_ANSWER || role == ROLE_ANSWER_LIKE ||
      (answer_name && piece_is(node_name(field), answer_name)))
    return RANK_ANSWER;
  if (is_about_cages(reader, field))
    return RANK_NEVER;
  if (role == ROLE_UNKNOWN || role >= ROLE_GRID)
    return role == ROLE_PUZZLE ? RANK_PROMISED : RANK_LIKELY;
  if (role == ROLE_RULES)
    return is_container(field) ? RANK_NEVER : RANK_RULES;
  return role <= ROLE_LABEL ? RANK_UNLIKELY : RANK_NEVER;
}

void choose_as_puzzle(Node *node) {
  node->puzzles = PUZZLES_ONE;
  node->is_grid = node->is_chosen = true;
}

Node *only_puzzle(Node *node) {
  while (!node->is_grid) {
    assert(node->puzzles == PUZZLES_ONE);
    Node *child = node + 1;
    while (!child->is_chosen)
      child += child->span;
    node = child;
  }
  return node;
}

static Grid first_grid(const Chunk *entries) {
  return chunk_size(entries) ? chunk_grid(entries, first_entry(entries)) : (Grid){0};
}

/* A damaged grid goes before a full one, which is most likely its solution. */
static bool could_be_puzzle(Grid grid) {
  return !grid.cells || (count_givens(grid) && !is_full(grid));
}

typedef enum { KEEP_BEST, TAKE_OTHER, BOTH_ARE_PUZZLES } Preference;

static Preference compare_fields(Reader *reader, Node *best, Node *other) {
  read_value(reader, only_puzzle(best), (Reading){0}, &reader->rival);
  probe_value(reader, only_puzzle(other));
  Grid one = first_grid(&reader->rival), two = first_grid(&reader->probe);
  if (could_be_puzzle(one) != could_be_puzzle(two))
    return could_be_puzzle(one) ? KEEP_BEST : TAKE_OTHER;
  if (builds_on(one, two) && count_givens(two) < count_givens(one))
    return TAKE_OTHER;
  if (builds_on(two, one))
    return KEEP_BEST;
  if (best->role == other->role)
    return BOTH_ARE_PUZZLES;
  return best->role > other->role ? KEEP_BEST : TAKE_OTHER;
}

static Puzzles choose_among_rank(Reader *reader, Node *object, int rank) {
  Node *best = NULL;
  bool many = false;
  FOR_CHILDREN(field, object) {
    if (rank_of(reader, field) != rank || choose_puzzles(reader, field) == PUZZLES_NONE)
      continue;
    many |= field->puzzles == PUZZLES_MANY;
    Preference preference = best && !many ? compare_fields(reader, best, field) : TAKE_OTHER;
    many |= preference == BOTH_ARE_PUZZLES;
    best = preference == TAKE_OTHER ? field : best;
  }
  FOR_CHILDREN(field, object) {
    field->is_chosen = many && rank_of(reader, field) == rank && field->puzzles > PUZZLES_NONE;
  }
  if (best)
    best->is_chosen = true;
  return many ? PUZZLES_MANY : best ? PUZZLES_ONE : PUZZLES_NONE;
}

/* "puzzle": "" is an error even beside a solution. "puzzle": 17 may be the number of another
 * field's grid. */
static Puzzles choose_promised(Reader *reader, Node *object) {
  FOR_CHILDREN(field, object) {
    Role role = node_role(field, &reader->roles);
    bool is_empty_column =
        role >= ROLE_GRID && !field->size && reader->block.tree.syntax == SYNTAX_TABLE;
    if (is_empty_column || (role == ROLE_PUZZLE && field->kind != NODE_OBJECT)) {
      choose_as_puzzle(field);
      return PUZZLES_ONE;
    }
  }
  return PUZZLES_NONE;
}

static Puzzles choose_in_object(Reader *reader, Node *object) {
  Puzzles puzzles = PUZZLES_NONE;
  for (int rank = RANK_PROMISED; rank > RANK_NEVER && puzzles == PUZZLES_NONE; rank--) {
    if (rank == RANK_ANSWER && !reader->options.holds_answers)
      puzzles = choose_promised(reader, object);
    if (puzzles == PUZZLES_NONE)
      puzzles = choose_among_rank(reader, object, rank);
  }
  return puzzles;
}

/* Among puzzles, an item of their kind that has none is a damaged one. An id is not. */
static bool stands_for_puzzle(const Tree *tree, const Node *item, const Node *puzzle) {
  return item->kind == puzzle->kind &&
         (is_container(item) ||
          4 * piece_count(node_text(tree, item), "0123456789.") >= 3 * (size_t)item->size);
}

static Puzzles choose_in_list(Reader *reader, Node *list) {
  size_t count = 0;
  Node *last = NULL;
  FOR_CHILDREN(item, list) {
    item->is_chosen = choose_puzzles(reader, item) != PUZZLES_NONE;
    count += item->is_chosen;
    last = item->is_chosen ? item : last;
  }
  if (count < 2)
    return last ? last->puzzles : PUZZLES_NONE;
  FOR_CHILDREN(item, list)
    if (!item->is_chosen && 2 * count > list->count &&
        stands_for_puzzle(&reader->block.tree, item, last))
      choose_as_puzzle(item);
  return PUZZLES_MANY;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than MAX_NESTING */
Puzzles choose_puzzles(Reader *reader, Node *node) {
  if (node->puzzles)
    return node->puzzles;
  node->is_grid = probe_value(reader, node);
  Puzzles puzzles = node->is_grid ? PUZZLES_ONE : PUZZLES_NONE;
  if (!node->is_grid && is_container(node))
    puzzles = (node->kind == NODE_LIST ? choose_in_list : choose_in_object)(reader, node);
  node->puzzles = (uint8_t)puzzles;
  return puzzles;
}
