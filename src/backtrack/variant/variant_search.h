#pragma once

#include "base/threads/crew.h"
#include "puzzle/engine.h"

/* The search for puzzles with rules, up to 16x16. It calls in the crew, which may be NULL, for a
 * hard puzzle; its outcomes are the same without. Returns NULL if memory ran out. */
Engine *variant_search_open(Crew *crew);
