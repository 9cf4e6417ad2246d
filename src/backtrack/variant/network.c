#include "backtrack/variant/network.h"

bool network_failed(const Network *network) {
  return network->houses.failed || network->twins.failed || network->peers.failed ||
         network->links.failed || network->cages.failed || network->combos.failed ||
         network->crossings.failed || network->bounds.failed || network->terms.failed ||
         network->automata.failed || network->nodes.failed || network->edges.failed ||
         network->counters.failed || network->slots.failed || network->choices.failed ||
         network->bounded.failed;
}

/* NOLINTNEXTLINE(misc-no-recursion): MAX_NESTING deep */
void network_empty(Network *network) {
  for (size_t i = 0; i < network->choices.size; i++) {
    const Choice *choice = &network->choices.items[i];
    for (int j = 0; j < choice->option_count; j++)
      network_empty(&choice->options[j]);
    free(choice->options);
  }
  RELEASE(network->choices);
  RELEASE(network->bounded);
  RELEASE(network->houses);
  RELEASE(network->twins);
  RELEASE(network->peers);
  RELEASE(network->links);
  RELEASE(network->cages);
  RELEASE(network->combos);
  RELEASE(network->crossings);
  RELEASE(network->bounds);
  RELEASE(network->terms);
  RELEASE(network->automata);
  RELEASE(network->nodes);
  RELEASE(network->edges);
  RELEASE(network->counters);
  RELEASE(network->slots);
  *network = (Network){.primitives = network->primitives};
}

void network_free(Network *network) {
  network_empty(network);
  primitives_free(&network->primitives);
}
