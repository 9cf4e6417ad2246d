/* An automaton that is being drawn up, state by state and arc by arc. It serves the rules whose
 * automaton has to guess, or comes from the setter. The others are readings (see automaton.h). */
#pragma once

#include "puzzle/rules/type.h"

enum { MAX_ARCS = 500000 };

/* Zeroed is empty. */
typedef struct {
  ARRAY(bool) accepting; /* by state */
  ARRAY(Arc) arcs;
  size_t source_size; /* of the pattern or the packed text that it is made from */
  const char *fault;  /* why the rule has no automaton; nothing more is added after that */
} Blueprint;

/* Returns the new state. The first is the start. */
int add_state(Blueprint *blueprint, bool accepting);
void add_arc(Blueprint *blueprint, int from, int to, Digits digits);

void blueprint_free(Blueprint *blueprint);

typedef void DrawUp(const Instance *it, Blueprint *blueprint);
DrawUp draw_up_regex, draw_up_nfa, draw_up_sum_line, draw_up_lunchbox, draw_up_count_distinct;

void require_drawn(const Instance *it, Primitives *out, const int *cells, DrawUp *draw_up);
