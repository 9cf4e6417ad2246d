/* Pesant's filter (2004). It goes forwards to find the nodes that a board can reach, and then
 * backwards to find those from which it can go on to the end. A digit stays in a cell if it lies on
 * an edge between two such nodes.
 *
 * That costs far more than other constraints do, so it leaves out the lanes whose cells are as it
 * last left them, and the nodes that no lane reaches. */
#include "backtrack/variant/automata.h"

enum { NODES_PER_TICK = 64, VISITS_PER_TICK = 6 };

/* Lists the nodes that are reached, but for the last, and returns how many they are. */
static size_t go_forwards(Boards *boards, const Network *network, const Automaton *automaton) {
  const Node *nodes = &network->nodes.items[automaton->first_node];
  Pack *reached = boards->reached.items;
  size_t count = 0;
  for (uint32_t at = 0; at + 1 < automaton->node_count; at++) {
    if (!any_lane(reached[at]))
      continue;
    boards->visited.items[count++] = at;
    Pack digits = boards->cells[automaton->cells[nodes[at].place]] & reached[at];
    const Edge *edges = &network->edges.items[nodes[at].first_edge];
    for (int i = 0; i < nodes[at].edge_count; i++) {
      assert(edges[i].to > at && edges[i].to < automaton->node_count);
      reached[edges[i].to] |= where_some(digits & edges[i].digits);
    }
  }
  return count;
}

/* Leaves a node reached only where it leads to the end, and collects the digits for each place. */
static void go_backwards(Boards *boards, const Network *network, const Automaton *automaton,
                         size_t count, Pack *useful) {
  const Node *nodes = &network->nodes.items[automaton->first_node];
  Pack *reached = boards->reached.items;
  while (count) {
    uint32_t at = boards->visited.items[--count];
    const Edge *edges = &network->edges.items[nodes[at].first_edge];
    Pack onward = {0};
    for (int i = 0; i < nodes[at].edge_count; i++)
      onward |= reached[edges[i].to] & edges[i].digits;
    onward &= boards->cells[automaton->cells[nodes[at].place]] & reached[at];
    useful[nodes[at].place] |= onward;
    reached[at] = where_some(onward);
  }
}

void narrow_by_automaton(Boards *boards, const Network *network, const Automaton *automaton) {
  Pack *last_result = &boards->last_result.items[automaton->first_place], changes = {0};
  for (int place = 0; place < automaton->size; place++)
    changes |= boards->cells[automaton->cells[place]] ^ last_result[place];
  Pack due = where_some(changes) & ~boards->dead;
  if (!any_lane(due))
    return;
  Pack *reached = boards->reached.items, useful[MAX_RULE_CELLS];
  memset(reached, 0, automaton->node_count * sizeof *reached);
  memset(useful, 0, (size_t)automaton->size * sizeof *useful);
  reached[0] = due;
  size_t visits = go_forwards(boards, network, automaton);
  go_backwards(boards, network, automaton, visits, useful);
  boards->ticks += 1 + automaton->node_count / NODES_PER_TICK + visits / VISITS_PER_TICK;
  for (int place = 0; place < automaton->size; place++) {
    boards->cells[automaton->cells[place]] &= useful[place] | ~due;
    last_result[place] = choose(due, useful[place], last_result[place]);
  }
  if (fail_lanes(boards, due & ~reached[0]))
    for (int place = 0; place < automaton->size; place++)
      blame_cell(boards, automaton->cells[place]);
}
