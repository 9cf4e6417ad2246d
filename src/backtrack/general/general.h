#pragma once

#include "base/threads/crew.h"
#include "puzzle/engine.h"

/* The general search, for a classic puzzle of any shape. It calls in the crew, which may be NULL,
 * for a hard puzzle; its outcomes are the same without. Returns NULL if memory ran out. */
Engine *general_open(Crew *crew);
