#include "backtrack/variant/boards.h"

bool boards_start(Boards *boards, const Network *network) {
  boards->dead = in_every_lane(UINT16_MAX);
  boards->ticks = 0;
  return ZEROED(boards->last_result, network->place_count) &&
         SCRATCH(boards->reached, network->most_nodes) &&
         SCRATCH(boards->visited, network->most_nodes);
}

void boards_free(Boards *boards) {
  RELEASE(boards->last_result);
  RELEASE(boards->reached);
  RELEASE(boards->visited);
}

void load_lane(Boards *boards, int lane, const uint16_t *cells, int cell_count) {
  assert(boards->dead[lane]);
  for (int cell = 0; cell < cell_count; cell++)
    boards->cells[cell][lane] = cells[cell];
  boards->dead[lane] = 0;
}

void save_lane(const Boards *boards, int lane, uint16_t *cells, int cell_count) {
  assert(!boards->dead[lane]);
  for (int cell = 0; cell < cell_count; cell++)
    cells[cell] = boards->cells[cell][lane];
}
