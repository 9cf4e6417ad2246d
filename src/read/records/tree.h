/* Data with names and nesting, whatever it was written in: JSON or another language's literal, XML,
 * or a row of a table. The nodes lie in the order of the text, each before its children.
 *
 *     {"id": 7, "rows": ["1..4", "..1."]}        object      span 5
 *                                                  id: 7       word
 *                                                  rows:       list, span 3
 *                                                    1..4        string
 *                                                    ..1.        string
 */
#pragma once

#include "base/array.h"
#include "read/records/names.h"

typedef enum { NODE_WORD, NODE_STRING, NODE_LIST, NODE_OBJECT } NodeKind;

typedef struct {
  const char *text, *name; /* a string's text is without its quotes */
  uint32_t size;
  uint32_t span;  /* itself and all the nodes within it */
  uint32_t count; /* its children */
  uint16_t name_size;
  uint8_t kind, role;

  /* What read/entries/chooser.h has found out. */
  uint8_t puzzles;
  bool is_grid, is_chosen;
} Node;

typedef enum { SYNTAX_BRACKETS, SYNTAX_MARKUP, SYNTAX_TABLE } Syntax;

typedef struct {
  ARRAY(Node) nodes; /* the first is the root */
  Piece text;        /* that they point into */
  Syntax syntax;
} Tree;

enum { MAX_NESTING = 64, MAX_NODES = 5000000 };

/* How a parser ended. The tree is sound in every case, and has what came before that point. */
typedef enum {
  PARSED_WHOLE,
  PARSED_TO_THE_END, /* of the text that it was given, which may go on */
  PARSED_BROKEN,     /* a bracket or a quote is never closed */
  PARSED_NO_DATA,    /* it is prose or code */
  PARSED_TOO_DEEP,
  PARSED_TOO_MANY,
} Parsed;

#define FOR_CHILDREN(child, parent)                                                                \
  for (__typeof__((parent) + 1)(child) = (parent) + 1; (child) < (parent) + (parent)->span;        \
       (child) += (child)->span)

void tree_start(Tree *tree, Piece text, Syntax syntax);

/* Appends a node without children. NULL if memory ran out. */
Node *tree_add(Tree *tree, NodeKind kind, Piece name, Piece text);

/* Makes all the nodes after this one its own, and its text end at `end`. */
void tree_close(Tree *tree, size_t index, const char *end);

static inline bool is_container(const Node *node) { return node->kind >= NODE_LIST; }

static inline Piece node_name(const Node *node) { return (Piece){node->name, node->name_size, 0}; }

static inline Piece node_text(const Tree *tree, const Node *node) {
  return piece_slice(tree->text, (size_t)(node->text - tree->text.text), node->size);
}

/* The text with its escapes, entities and inline tags undone. It may be kept in `scratch`. */
Piece node_value(const Tree *tree, const Node *node, Buffer *scratch);

Role node_role(Node *node, RoleCache *cache);
