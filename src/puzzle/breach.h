/* A breach is one rule that a grid's givens already break, without any help from other rules: two
 * 5s in a cage, say. This finds them, and words them for people. */
#pragma once

#include "puzzle/puzzle.h"

/* Such as "cage 17 at r1c1" or "anti-knight rule". */
void print_rule(Buffer *text, Puzzle puzzle, const Rule *rule);

/* Is the rule's value a number that its setter wrote beside it? */
bool has_clue(const Rule *rule);

typedef struct {
  const Rule *rule;
  bool
      cells[MAX_VARIANT_CELLS]; /* to show: the rule's, or if those are many, the ones that clash */
} Breach;

/* Can `rule` be seen to fail with the puzzle's candidates? The other rules only give it its
 * meaning, as dots do for a negative rule. False proves nothing unless the grid is full. It is also
 * the answer if memory ran out. */
bool is_breached(Puzzle puzzle, const Rule *rule, Breach *breach);

/* Finds the first rule that is breached. */
bool find_breach(Puzzle puzzle, Breach *breach);

/* The rule, and its cells in brackets. */
void print_breach(Buffer *text, Puzzle puzzle, const Breach *breach);

/* Why the puzzle has no solution: the rule is impossible, or the givens break it. */
void print_breach_as_reason(Buffer *text, Puzzle puzzle, const Breach *breach);
