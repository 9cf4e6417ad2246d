#pragma once

#include "backtrack/variant/boards.h"

/* How many places a choice needs for its notes. */
static inline size_t places_of_choice(const Choice *choice) {
  return (size_t)choice->size * (1 + 2 * (size_t)choice->option_count);
}

typedef void Narrowing(Boards *boards, const Network *network);

/* `narrow` goes through the constraints of an option. */
void narrow_by_choice(Boards *boards, const Choice *choice, Narrowing *narrow);
