#include "puzzle/rules/blueprint.h"

int add_state(Blueprint *blueprint, bool accepting) {
  if (!blueprint->fault && !PUSH(blueprint->accepting, accepting))
    blueprint->fault = "there is no memory for its automaton";
  return (int)blueprint->accepting.size - 1;
}

void add_arc(Blueprint *blueprint, int from, int to, Digits digits) {
  if (blueprint->fault || !digits)
    return;
  if (blueprint->arcs.size == MAX_ARCS)
    blueprint->fault = "its automaton has more than 500000 arcs";
  else if (!PUSH(blueprint->arcs, (Arc){from, to, (int)digits}))
    blueprint->fault = "there is no memory for its automaton";
}

void blueprint_free(Blueprint *blueprint) {
  RELEASE(blueprint->accepting);
  RELEASE(blueprint->arcs);
}

/* The rule was drawn up once when it was read, so a fault now is a lack of memory. */
void require_drawn(const Instance *it, Primitives *out, const int *cells, DrawUp *draw_up) {
  Blueprint blueprint = {0};
  draw_up(it, &blueprint);
  if (blueprint.fault)
    out->pool.failed = true;
  else
    require_automaton(out, cells, it->size,
                      (Machine){(int)blueprint.accepting.size, blueprint.accepting.items,
                                blueprint.arcs.items, blueprint.arcs.size});
  blueprint_free(&blueprint);
}
