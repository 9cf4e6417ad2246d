#include "puzzle/rules/automaton.h"

#include <assert.h>

typedef struct {
  Reading reading;
  ReadDigit *read;
  int count;
  int keys[STATE_KEYS]; /* of the states that can be reached, in the order found */
  bool reached[STATE_KEYS];
  bool live[STATE_KEYS];      /* some digits lead from it to acceptance */
  int number[STATE_KEYS];     /* of each key's state in the automaton */
  bool accepting[STATE_KEYS]; /* by that number */
} States;

static void find_reachable(States *states) {
  states->reached[0] = true;
  states->count = 1;
  for (int i = 0; i < states->count; i++)
    for (int digit = states->reading.lowest; digit <= states->reading.highest; digit++) {
      int next = states->read(states->reading, states->keys[i], digit);
      assert(next < STATE_KEYS);
      if (next != NO_STATE && !states->reached[next]) {
        states->reached[next] = true;
        states->keys[states->count++] = next;
      }
    }
}

static bool leads_to_acceptance(const States *states, int key) {
  for (int digit = states->reading.lowest; digit <= states->reading.highest; digit++) {
    int next = states->read(states->reading, key, digit);
    if (next != NO_STATE && states->live[next])
      return true;
  }
  return states->read(states->reading, key, END_OF_LINE) != NO_STATE;
}

/* Drops the states from which no digits lead to acceptance, and numbers the others. The start keeps
 * the number 0 in any case. */
static void keep_live(States *states) {
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = states->count - 1; i >= 0; i--)
      if (!states->live[states->keys[i]] && leads_to_acceptance(states, states->keys[i]))
        changed = states->live[states->keys[i]] = true;
  }
  int kept = 1;
  for (int i = 1; i < states->count; i++)
    if (states->live[states->keys[i]]) {
      states->number[states->keys[i]] = kept;
      states->keys[kept++] = states->keys[i];
    }
  states->count = kept;
}

void require_reading(Primitives *out, const Rule *rule, const int *cells, ReadDigit *read) {
  int side = (int)out->shape.side;
  States *states = calloc(1, sizeof *states);
  out->pool.failed |= !states;
  if (!states)
    return;
  states->reading = (Reading){rule, side, lowest_value(out->shape), highest_value(out->shape)};
  states->read = read;
  find_reachable(states);
  keep_live(states);
  ARRAY(Arc) arcs = {0};
  for (int i = 0; i < states->count; i++) {
    for (int digit = states->reading.lowest; digit <= states->reading.highest; digit++) {
      int next = read(states->reading, states->keys[i], digit);
      if (next != NO_STATE && states->live[next])
        PUSH(arcs, (Arc){i, states->number[next], 1 << (digit - states->reading.lowest)});
    }
    states->accepting[i] = read(states->reading, states->keys[i], END_OF_LINE) != NO_STATE;
  }
  require_automaton(out, cells, rule->size,
                    (Machine){states->count, states->accepting, arcs.items, arcs.size});
  out->pool.failed |= arcs.failed;
  RELEASE(arcs);
  free(states);
}
