/* Somebody else's solver in a shared library, with the signature common in Sudoku benchmarks:
 *
 *   size_t f(const char *puzzle, size_t limit, uint32_t config, char *solution, size_t *guesses)
 */
#pragma once

#include "puzzle/engine.h"

/* `where` is PATH:FUNCTION. Returns NULL after appending the cause to `problem`. The engine takes
 * 9x9 puzzles, with pencil marks if the solver reads them, and cannot be interrupted. */
Engine *native_open(const char *where, Buffer *problem);
