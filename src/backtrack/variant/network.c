#include "backtrack/variant/network.h"

bool network_failed(const Network *network) {
  return network->houses.failed || network->twins.failed || network->peers.failed ||
         network->links.failed || network->cages.failed || network->combos.failed ||
         network->crossings.failed || network->bounds.failed || network->terms.failed ||
         network->automata.failed || network->nodes.failed || network->edges.failed;
}

void network_empty(Network *network) {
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
  *network = (Network){.primitives = network->primitives};
}

void network_free(Network *network) {
  network_empty(network);
  primitives_free(&network->primitives);
}
