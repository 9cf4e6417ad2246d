/* An automaton, unrolled along its cells. Layer i has the states that it can be in after i cells. A
 * state is live if the cells after it can still lead to acceptance. */
#pragma once

#include "base/array.h"
#include "puzzle/rules/primitives.h"

/* Zeroed is ready. */
typedef struct {
  int width;                     /* of a layer, in states */
  int *live;                     /* for each layer and state: not 0 if it is live */
  Digits useful[MAX_RULE_CELLS]; /* for each place: the digits between live states */
  uint64_t work;
  ARRAY(int) storage;
} Layers;

static inline int *layer_at(const Layers *layers, int place) {
  return layers->live + (ptrdiff_t)place * layers->width;
}

/* False if memory ran out. */
bool unroll(Layers *layers, const Primitive *automaton, const Digits *candidates);
