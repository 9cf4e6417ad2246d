#include "encode/rules/layers.h"

static void reach_forward(Layers *layers, const Primitive *automaton, unsigned side, int place,
                          Digits digits) {
  const int *here = layer_at(layers, place);
  int *after = layer_at(layers, place + 1);
  for (int state = 0; state < layers->width; state++)
    for (Digits rest = here[state] ? digits : 0; rest; rest &= rest - 1) {
      int next = next_state(automaton, side, state, lowest_digit(rest));
      if (next != NO_STATE)
        after[next] = true;
      layers->work++;
    }
}

static void drop_dead_ends(Layers *layers, const Primitive *automaton, unsigned side, int place,
                           Digits digits) {
  int *here = layer_at(layers, place);
  const int *after = layer_at(layers, place + 1);
  layers->useful[place] = 0;
  for (int state = 0; state < layers->width; state++) {
    Digits onward = 0;
    for (Digits rest = here[state] ? digits : 0; rest; rest &= rest - 1) {
      int next = next_state(automaton, side, state, lowest_digit(rest));
      if (next != NO_STATE && after[next])
        onward |= digit_bit(lowest_digit(rest));
    }
    here[state] = onward != 0;
    layers->useful[place] |= onward;
  }
}

bool unroll(Layers *layers, const Primitive *automaton, unsigned side, const Digits *candidates) {
  assert(automaton->kind == PRIMITIVE_AUTOMATON && automaton->size <= MAX_RULE_CELLS);
  size_t states = (size_t)(automaton->size + 1) * (size_t)automaton->count;
  layers->width = automaton->count;
  layers->work = states;
  layers->live = ZEROED(layers->storage, states);
  if (!layers->live)
    return false;
  layers->live[0] = true;
  for (int place = 0; place < automaton->size; place++)
    reach_forward(layers, automaton, side, place, candidates[automaton->cells[place]]);
  int *last = layer_at(layers, automaton->size);
  for (int state = 0; state < layers->width; state++)
    last[state] = last[state] && is_accepting(automaton, side, state);
  for (int place = automaton->size - 1; place >= 0; place--)
    drop_dead_ends(layers, automaton, side, place, candidates[automaton->cells[place]]);
  return true;
}
