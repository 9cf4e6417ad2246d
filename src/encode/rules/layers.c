#include "encode/rules/layers.h"

static void reach_forward(Layers *layers, const Primitive *automaton, int place, Digits digits) {
  const int *here = layer_at(layers, place);
  int *after = layer_at(layers, place + 1);
  for (int state = 0; state < layers->width; state++) {
    if (!here[state])
      continue;
    for (const Arc *arc = first_arc(automaton, state); arc < first_arc(automaton, state + 1);
         arc++) {
      after[arc->to] |= ((Digits)arc->digits & digits) != 0;
      layers->work++;
    }
  }
}

static void drop_dead_ends(Layers *layers, const Primitive *automaton, int place, Digits digits) {
  int *here = layer_at(layers, place);
  const int *after = layer_at(layers, place + 1);
  layers->useful[place] = 0;
  for (int state = 0; state < layers->width; state++) {
    if (!here[state])
      continue;
    Digits onward = 0;
    for (const Arc *arc = first_arc(automaton, state); arc < first_arc(automaton, state + 1); arc++)
      if (after[arc->to])
        onward |= (Digits)arc->digits & digits;
    here[state] = onward != 0;
    layers->useful[place] |= onward;
  }
}

bool unroll(Layers *layers, const Primitive *automaton, const Digits *candidates) {
  assert(automaton->kind == PRIMITIVE_AUTOMATON && automaton->size <= MAX_RULE_CELLS);
  size_t states = (size_t)(automaton->size + 1) * (size_t)automaton->count;
  layers->width = automaton->count;
  layers->work = states;
  layers->live = ZEROED(layers->storage, states);
  if (!layers->live)
    return false;
  layers->live[0] = true;
  for (int place = 0; place < automaton->size; place++)
    reach_forward(layers, automaton, place, candidates[automaton->cells[place]]);
  int *last = layer_at(layers, automaton->size);
  for (int state = 0; state < layers->width; state++)
    last[state] = last[state] && is_accepting(automaton, state);
  for (int place = automaton->size - 1; place >= 0; place--)
    drop_dead_ends(layers, automaton, place, candidates[automaton->cells[place]]);
  return true;
}
