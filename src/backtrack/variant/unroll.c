/* From an automaton's table to its graph. A state becomes a node at each place where the automaton
 * can be in it, and can still accept after the last cell. All accepting ends are one node. */
#include "backtrack/variant/unroll.h"

typedef struct {
  Network *network;
  const Primitive *primitive;
  /* For each state before each place, and after the last: whether it is kept, and later the number
   * of its node plus 1. */
  uint32_t *marks;
} Unroller;

static uint32_t *marks_at(const Unroller *unroller, int place) {
  return unroller->marks + (size_t)place * (size_t)unroller->primitive->count;
}

static void mark_reachable(const Unroller *unroller) {
  const Primitive *primitive = unroller->primitive;
  unroller->marks[0] = true;
  for (int place = 0; place < primitive->size; place++)
    for (int state = 0; state < primitive->count; state++) {
      if (!marks_at(unroller, place)[state])
        continue;
      for (const Arc *arc = first_arc(primitive, state); arc < first_arc(primitive, state + 1);
           arc++)
        marks_at(unroller, place + 1)[arc->to] = true;
    }
}

static bool leads_on(const Unroller *unroller, int place, int state) {
  const Primitive *primitive = unroller->primitive;
  if (place == primitive->size)
    return is_accepting(primitive, state);
  for (const Arc *arc = first_arc(primitive, state); arc < first_arc(primitive, state + 1); arc++)
    if (marks_at(unroller, place + 1)[arc->to])
      return true;
  return false;
}

/* The start stays, even if it leads nowhere. */
static void unmark_dead_ends(const Unroller *unroller) {
  for (int place = unroller->primitive->size; place > 0; place--)
    for (int state = 0; state < unroller->primitive->count; state++) {
      uint32_t *mark = &marks_at(unroller, place)[state];
      *mark = *mark && leads_on(unroller, place, state);
    }
}

/* Returns how many nodes there are. */
static uint32_t number_nodes(const Unroller *unroller) {
  uint32_t count = 0, *ends = marks_at(unroller, unroller->primitive->size);
  for (uint32_t *mark = unroller->marks; mark < ends; mark++)
    if (*mark)
      *mark = ++count;
  count++;
  for (int state = 0; state < unroller->primitive->count; state++)
    if (ends[state])
      ends[state] = count;
  return count;
}

/* All arcs to accepting ends share an edge. */
static void add_node(const Unroller *unroller, int place, int state) {
  Network *network = unroller->network;
  const Primitive *primitive = unroller->primitive;
  Node node = {.first_edge = network->edges.size, .place = place};
  for (const Arc *arc = first_arc(primitive, state); arc < first_arc(primitive, state + 1); arc++) {
    uint32_t next = marks_at(unroller, place + 1)[arc->to];
    if (next && node.edge_count && LAST(network->edges).to == next - 1)
      LAST(network->edges).digits |= (uint16_t)arc->digits;
    else if (next)
      node.edge_count += PUSH(network->edges, (Edge){next - 1, (uint16_t)arc->digits});
  }
  PUSH(network->nodes, node);
}

/* The digits that every path has, such as a sandwich's 1 and 9. Works backwards, and keeps in
 * `unavoidable` the digits that every path from each node has. */
static uint16_t find_pivots(const Network *network, Automaton automaton, uint32_t *unavoidable) {
  size_t at = automaton.node_count - 1;
  unavoidable[at] = 0;
  while (at--) {
    const Node *node = &network->nodes.items[automaton.first_node + at];
    unavoidable[at] = UINT16_MAX;
    for (int i = 0; i < node->edge_count; i++) {
      Edge edge = network->edges.items[node->first_edge + (size_t)i];
      unavoidable[at] &= unavoidable[edge.to] | (one_digit(edge.digits) ? edge.digits : 0);
    }
  }
  return (uint16_t)unavoidable[0];
}

bool add_automaton(Network *network, const Primitive *primitive) {
  size_t mark_count = (size_t)(primitive->size + 1) * (size_t)primitive->count;
  Unroller unroller = {network, primitive, calloc(mark_count, sizeof *unroller.marks)};
  if (!unroller.marks)
    return false;
  mark_reachable(&unroller);
  unmark_dead_ends(&unroller);
  Automaton automaton = {primitive->cells, primitive->size, network->nodes.size,
                         number_nodes(&unroller), network->place_count};
  for (int place = 0; place < primitive->size; place++)
    for (int state = 0; state < primitive->count; state++)
      if (marks_at(&unroller, place)[state])
        add_node(&unroller, place, state);
  network->place_count += (size_t)primitive->size;
  if (automaton.node_count > network->most_nodes)
    network->most_nodes = automaton.node_count;
  PUSH(network->automata, automaton);
  if (!network_failed(network)) {
    assert(automaton.first_node + automaton.node_count - 1 == network->nodes.size);
    uint16_t pivots = find_pivots(network, automaton, unroller.marks);
    for (int place = 0; place < primitive->size; place++)
      network->pivots[primitive->cells[place]] |= pivots;
  }
  free(unroller.marks);
  return !network_failed(network);
}
