/* PicoSAT has no callback for its decisions or its conflicts. But it can write each clause to a
 * proof file at the moment that it learns it. This is such a file, which tells a watcher. */
#pragma once

#include "encode/formula.h"
#include "puzzle/watcher.h"

/* Returns NULL if memory ran out. Close it with fclose. */
FILE *open_learned_clauses(Watcher *watcher, const Formula *formula);
