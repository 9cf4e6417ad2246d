#include "backtrack/general/inference.h"

#include "backtrack/general/locks.h"
#include "backtrack/general/telling.h"

static const char by_locks[] = "Rule out {denied}, by locked candidates.";
static const char by_matching[] = "Rule out {denied}, by a naked or hidden subset.";

bool inference_start(Inference *inference, const Geometry *geometry, Grid candidates) {
  Board *board = &inference->board;
  board->trail = SCRATCH(inference->trail, (size_t)geometry->cells * geometry->side + 1);
  if (!board->trail)
    return false;
  board_load(board, geometry, candidates);
  infer_cheaply(inference);
  inference->seen_by_locks = board->trail_size;
  find_all_locks(board);
  if (inference->watcher && !board->failed)
    tell_removals(inference->watcher, board, inference->seen_by_locks, by_locks);
  matching_start(&inference->matching, board);
  return true;
}

void inference_free(Inference *inference) { RELEASE(inference->trail); }

bool infer_cheaply(Inference *inference) {
  unsigned settled = board_settle(&inference->board);
  if (inference->watcher)
    tell_singles(inference->watcher, &inference->board, settled);
  return !inference->board.failed;
}

/* After any change, it goes back to the cheapest kind of inference. */
bool infer(Inference *inference) {
  Board *board = &inference->board;
  while (infer_cheaply(inference)) {
    unsigned before = board->trail_size;
    find_new_locks(board, &inference->seen_by_locks);
    bool has_locks = board->trail_size != before;
    if (!has_locks)
      matching_run(&inference->matching, board);
    if (board->trail_size == before)
      return !board->failed;
    if (inference->watcher)
      tell_removals(inference->watcher, board, before, has_locks ? by_locks : by_matching);
  }
  return false;
}

void inference_undo(Inference *inference, unsigned trail_size) {
  board_undo(&inference->board, trail_size);
  inference->seen_by_locks = trail_size;
  matching_undo(&inference->matching, trail_size);
}
