/* Each rule is stated twice: as primitives for the engines, and as a test of a full grid for the
 * final check. The two share as little as can be, and a property test holds them together. */
#pragma once

#include "puzzle/rules/primitives.h"

/* A rule together with its puzzle, with the numbers as plain ints. `all` has the puzzle's rules. */
typedef struct {
  const Rule *rule;
  Rules all;
  Shape shape;
  int side, rows, columns; /* the shape's; `side` is how many digits there are */
  int lowest, highest;     /* what those are worth */
  int size, value;
  int cells[MAX_RULE_CELLS];
  /* For the parts of a group, which may be of any kind. */
  void (*reduce_part)(Puzzle puzzle, const Rule *part, Primitives *out);
  bool (*part_holds)(Puzzle puzzle, const Rule *part, const int *grid);
} Instance;

typedef struct {
  const char *name;
  int least_cells, most_cells;
  void (*reduce)(const Instance *it, Primitives *out);
  /* `grid` has the value of each cell's digit, and `line` has those of the rule's own cells. */
  bool (*holds)(const Instance *it, const int *grid, const int *line);
} RuleType;

enum { ANY = MAX_RULE_CELLS }; /* for `most_cells` */

/* Copies the rule's cells, each once, and returns how many they are. */
static inline int distinct_cells(const Instance *it, int *cells) {
  bool listed[MAX_VARIANT_CELLS] = {false};
  int size = 0;
  for (int i = 0; i < it->size; i++) {
    if (!listed[it->cells[i]])
      cells[size++] = it->cells[i];
    listed[it->cells[i]] = true;
  }
  return size;
}

/* A cell that is listed twice does not clash with itself. */
static inline bool has_no_repeat(const Instance *it, const int *line) {
  for (int i = 0; i < it->size; i++)
    for (int j = 0; j < i; j++)
      if (line[i] == line[j] && it->cells[i] != it->cells[j])
        return false;
  return true;
}

static inline int sum_of(const int *digits, int count) {
  int sum = 0;
  for (int i = 0; i < count; i++)
    sum += digits[i];
  return sum;
}
