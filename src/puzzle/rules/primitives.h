/* Every rule comes down to six kinds of constraint, the primitives, and the engines know only
 * those. A cage, for example, is PRIMITIVE_DIFFERENT and PRIMITIVE_SUM on its cells.
 *
 * Rows, columns and boxes are not among the primitives: each engine has its own. */
#pragma once

#include "base/array.h"
#include "puzzle/puzzle.h"
#include "puzzle/rule_texts.h"

typedef enum {
  /* The cells hold different digits. */
  PRIMITIVE_DIFFERENT,
  /* The cells hold different digits, which together are one of `count` sets. `data` has each set as
   * Digits. A renban line of three cells has {1, 2, 3}, {2, 3, 4} and so on. */
  PRIMITIVE_SET,
  /* Two cells. If the first holds digit d, counted from 0, the second holds one of the Digits in
   * data[d]. */
  PRIMITIVE_PAIR,
  /* Each cell's digit, counted from 1 on any shape, times its coefficient in `data` adds up to
   * `total`. No coefficient is 0. */
  PRIMITIVE_SUM,
  /* An automaton of `count` states reads the cells' digits in order. It starts in state 0, and must
   * be able to end in an accepting one. A digit may lead to several states. See first_arc. */
  PRIMITIVE_AUTOMATON,
  /* At least one of `count` options holds. Each is a list of primitives, which may have choices
   * again. The cells are all those that the options speak of, so they may be many. */
  PRIMITIVE_CHOICE,
} PrimitiveKind;

typedef struct Primitives Primitives;

typedef struct {
  PrimitiveKind kind;
  int size, count, total;
  const int *cells; /* only an automaton's may repeat */
  const int *data;
  size_t offset;       /* where `cells` and then `data` lie in the pool */
  Primitives *options; /* of a choice, which owns them */
  size_t rule;         /* the index of the rule that it comes from; not set within an option */
} Primitive;

/* Any of these Digits may take an automaton from one state to another. */
typedef struct {
  int from, to, digits;
} Arc;

/* The arcs that leave a state end where those of the next state begin, so `state` may be `count`.
 * No two of them lead to the same state. In `data` are each state's first index, then whether each
 * accepts, and then the arcs. */
static inline const Arc *first_arc(const Primitive *automaton, int state) {
  return (const Arc *)&automaton->data[2 * automaton->count + 1] + automaton->data[state];
}

static inline bool is_accepting(const Primitive *automaton, int state) {
  return automaton->data[automaton->count + 1 + state];
}

/* All the primitives of a puzzle. A zeroed one is ready for reduce_rules. */
struct Primitives {
  Shape shape;
  bool has_boxes;
  uint16_t allowed[MAX_VARIANT_CELLS]; /* the Digits that the rules leave each cell outright */
  const Primitive *items;
  size_t count;

  ARRAY(Rule) rules; /* a copy of those that it was made from */
  RuleTexts rule_texts;
  ARRAY(Primitive) storage; /* behind `items` */
  ARRAY(int) pool;          /* the cells and the data of all of them */
};

void primitives_free(Primitives *primitives);

/* Makes the list empty, so that it allows every grid of the shape. */
void primitives_start(Primitives *primitives, Shape shape);

/* Ends the list, after the last primitive. False if memory ran out on the way. */
bool primitives_finish(Primitives *primitives);

/* The rules state themselves with the functions below. A lack of memory shows in the arrays. */
void require_digits(Primitives *out, int cell, Digits digits);
void require_different(Primitives *out, const int *cells, int size);
void require_set(Primitives *out, const int *cells, int size, const int *sets, int count);

/* May a first cell hold `a` and a second `b`? These are values, which may be 0. */
typedef bool Relation(int a, int b, int parameter);
void require_pair(Primitives *out, int a, int b, Relation *holds, int parameter);
void require_equal(Primitives *out, int a, int b);
void require_table(Primitives *out, int a, int b, const int *followers);

/* The left side of a sum. A zeroed one has no cells. */
typedef struct {
  int coefficients[MAX_VARIANT_CELLS]; /* by cell */
} Summands;

/* The total is one of values. */
void require_sum(Primitives *out, const Summands *summands, int total);

/* An automaton that starts in state 0. Its arcs may come in any order. */
typedef struct {
  int state_count;
  const bool *accepting;
  const Arc *arcs;
  size_t arc_count;
} Machine;

void require_automaton(Primitives *out, const int *cells, int size, Machine machine);

/* Takes over the options, which are finished, and their array from malloc. */
void require_choice(Primitives *out, Primitives *options, int count);

/* Appends a primitive with room for its data, and returns that room, or NULL. */
int *add_primitive(Primitives *out, Primitive primitive, size_t data_size);
