/* A variant as lists of constraints. Threads share a network, and only read it.
 *
 * A house is as many different cells as there are digits, so it holds each digit once: a row, a
 * column, a box, or a rule's region. A puzzle may have further digits only for its extra cells. Its
 * houses then lie within the grid, and hold the grid's digits. */
#pragma once

#include "backtrack/variant/pack.h"
#include "base/array.h"
#include "puzzle/rules/primitives.h"

/* The number MIRROR + c stands for cell c with its digits in reverse order. See bounds.c. */
enum { MIRROR = MAX_VARIANT_CELLS };

/* A short list of cells. Zeroed is empty. */
typedef struct {
  int size;
  uint16_t at[MAX_VARIANT_SIDE];
} Cells;

static inline void add_cell(Cells *cells, int cell) {
  assert(cells->size < MAX_VARIANT_SIDE && cell < MAX_VARIANT_CELLS);
  cells->at[cells->size++] = (uint16_t)cell;
}

/* Two lists of cells that hold the same digits. See twins.c. */
typedef struct {
  Cells first, second;
} Twins;

/* Two cells that must differ, though no house has both. */
typedef struct {
  uint16_t first, second;
} Peers;

/* Two cells, and a table of what they may hold together. A row of the table allows any of its first
 * digits with any of its second digits. */
typedef struct {
  uint16_t first, second;
  int row_count;
  uint16_t first_digits[MAX_VARIANT_SIDE], second_digits[MAX_VARIANT_SIDE];
} Link;

/* Cells that differ, and between them hold one of some sets of digits, called combos. Three cells
 * that add up to 8 have the combos 1 2 5 and 1 3 4. A renban line is a cage too. */
typedef struct {
  Cells cells;
  size_t first_combo, combo_count;
  size_t first_crossing, crossing_count;
} Cage;

/* A house and a cage that share two or more cells, and the cells that they do not share. */
typedef struct {
  Cells house_only, cage_only;
} Crossing;

/* Cells of a sum that differ, and have the same coefficient. */
typedef struct {
  Cells cells;
  int coefficient;
} Term;

/* Terms with positive coefficients that add up to `most` or less. See bounds.c. */
typedef struct {
  size_t first_term, term_count;
  int most;
} Bound;

/* An automaton as a graph without cycles. Each path from its first node to its last is a way to
 * fill its cells. See automata.c. */
typedef struct {
  const int *cells;
  int size;
  size_t first_node, node_count;
  size_t first_place; /* where it may keep notes: see `last_result` in boards.h */
} Automaton;

/* A state that an automaton can be in when it is about to read the cell at some place. */
typedef struct {
  size_t first_edge;
  int edge_count, place;
} Node;

/* Any of these digits leads on to a later node, which counts from the automaton's first. */
typedef struct {
  uint32_t to;
  uint16_t digits;
} Edge;

/* Cells that hold a digit once at most: a single one, or several in a house, with its rest. */
typedef struct {
  Cells counted, rest;
} Slot;

/* The number of slots that hold a digit is one of some totals, a bit for each. See counters.c. */
typedef struct {
  uint16_t digit, totals;
  size_t first_slot, slot_count;
} Counter;

typedef struct Network Network;

/* At least one option holds. Each is a network without houses, on these cells. See choices.c. */
typedef struct {
  const int *cells;
  int size, option_count;
  Network *options;
  size_t first_place; /* as for an automaton */
} Choice;

/* Zeroed is ready for network_build. */
struct Network {
  Primitives primitives; /* an option only borrows them */
  bool is_built;         /* from those */
  int side, cell_count;
  uint16_t house_digits;    /* all of them, but for that case */
  uint64_t ticks_per_sweep; /* without the automata and choices, whose cost varies */

  ARRAY(Cells) houses;          /* the rows, the columns, and then all others */
  size_t row_count, line_count; /* among those: the rows, and the rows and columns together */
  ARRAY(Twins) twins;
  ARRAY(Peers) peers;
  ARRAY(Link) links;
  ARRAY(Cage) cages;
  ARRAY(Pack) combos; /* each is the same in every lane */
  ARRAY(Crossing) crossings;
  ARRAY(Bound) bounds;
  ARRAY(Term) terms;
  ARRAY(Automaton) automata;
  ARRAY(Node) nodes;
  ARRAY(Edge) edges;
  ARRAY(Counter) counters;
  ARRAY(Slot) slots;
  ARRAY(Choice) choices;
  ARRAY(uint16_t) bounded; /* the cells of all terms, each once */
  size_t place_count;      /* of all automata and choices, also within options */
  size_t most_nodes;       /* in any one of those automata */

  /* Hints on where to guess. See guess.c. */
  float first_weights[MAX_VARIANT_CELLS];
  uint16_t pivots[MAX_VARIANT_CELLS];
};

/* For a house that is a row or a column: where those that run the same way end. */
static inline size_t end_of_parallels(const Network *network, size_t line) {
  return line < network->row_count ? network->row_count : network->line_count;
}

static inline int house_size(const Network *network) {
  return (int)count_digits(network->house_digits);
}

/* The digits that such cells can hold at most. */
static inline uint16_t digits_for(const Network *network, const Cells *cells) {
  for (int i = 0; i < cells->size; i++)
    if (cells->at[i] >= grid_cells(network->primitives.shape))
      return (uint16_t)all_digits(network->primitives.shape);
  return network->house_digits;
}

/* Did one of its lists run out of memory? */
bool network_failed(const Network *network);

/* Frees the lists, and keeps the primitives. */
void network_empty(Network *network);
void network_free(Network *network);
