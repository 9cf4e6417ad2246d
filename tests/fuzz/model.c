/* What decode and --sat-solver read. */
#include "encode/decode.h"
#include "puzzle/rule_check.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  uint16_t cells[16], blanks[16];
  Grid grid = {shape_of(2, 2), cells}, empty = {grid.shape, blanks};
  Buffer problem = {0};
  grid_fill(empty, 15);
  Puzzle puzzle = classic_puzzle(empty);
  Buffer text = {.data = (char *)data, .size = size};
  Decoded decoded = decode_model(&text, puzzle, grid, &problem);
  bool malformed = decoded.kind == MODEL_MALFORMED;
  if (malformed != (problem.size > 0) || (malformed && !decoded.position.line))
    abort();
  if (decoded.kind == MODEL_SATISFIABLE && !is_solution(puzzle, grid))
    abort();
  buffer_free(&problem);
  return 0;
}
