#include "backtrack/general/inference.h"

#include "backtrack/general/locks.h"

bool inference_start(Inference *inference, const Geometry *geometry, Grid candidates) {
  Board *board = &inference->board;
  board->trail = SCRATCH(inference->trail, (size_t)geometry->cells * geometry->side + 1);
  if (!board->trail)
    return false;
  board_load(board, geometry, candidates);
  board_settle(board);
  inference->seen_by_locks = board->trail_size;
  find_all_locks(board);
  matching_start(&inference->matching, board);
  return true;
}

void inference_free(Inference *inference) { RELEASE(inference->trail); }

bool infer_cheaply(Inference *inference) {
  board_settle(&inference->board);
  return !inference->board.failed;
}

/* After any change, it goes back to the cheapest kind of inference. */
bool infer(Inference *inference) {
  Board *board = &inference->board;
  while (infer_cheaply(inference)) {
    unsigned before = board->trail_size;
    find_new_locks(board, &inference->seen_by_locks);
    if (board->trail_size == before)
      matching_run(&inference->matching, board);
    if (board->trail_size == before)
      return !board->failed;
  }
  return false;
}

void inference_undo(Inference *inference, unsigned trail_size) {
  board_undo(&inference->board, trail_size);
  inference->seen_by_locks = trail_size;
  matching_undo(&inference->matching, trail_size);
}
