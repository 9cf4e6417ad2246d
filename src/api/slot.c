#include "api/slot.h"

#include "write/grids.h"

#include <assert.h>
#include <stdlib.h>

void forget_result(Slot *slot) {
  satdoku_result *result = &slot->result;
  free(slot->reason);
  slot->reason = NULL;
  if (result->puzzle)
    *result = (satdoku_result){verdict_names[VERDICT_UNKNOWN], result->puzzle, .line = result->line,
                               .rules = result->rules, .unread = result->unread};
}

bool store_result(const satdoku *handle, size_t index, const Result *result, Buffer *scratch) {
  const Entry *entry = chunk_entry(&handle->puzzles, index);
  Slot *slot = &handle->slots.items[index];
  buffer_clear(scratch);
  if (result->solution.cells)
    print_line(scratch, result->solution, entry->symbols);
  buffer_put(scratch, '\0');
  size_t solution_size = scratch->size;
  /* The room is what satdoku_parse left: a character for each cell, or for numbers three. */
  assert(solution_size <= (size_t)entry->shape.cells * (entry->symbols.alphabet ? 1 : 3) + 1);
  print_reason(scratch, result, chunk_puzzle(&handle->puzzles, entry));
  size_t reason_size = scratch->size - solution_size;
  if (scratch->failed || (reason_size && !(slot->reason = calloc(reason_size + 1, 1))))
    return false;
  if (reason_size)
    memcpy(slot->reason, scratch->data + solution_size, reason_size);
  memcpy(slot->solution_room, scratch->data, solution_size);
  slot->result = (satdoku_result){verdict_names[result->verdict],
                                  slot->result.puzzle,
                                  result->solution.cells ? slot->solution_room : NULL,
                                  result->answered_by,
                                  slot->reason,
                                  entry->line,
                                  result->count,
                                  result->complete,
                                  result->cross_checked,
                                  slot->result.rules,
                                  slot->result.unread};
  return result->verdict != VERDICT_UNKNOWN || !stopped_by(result, STOP_MEMORY);
}
