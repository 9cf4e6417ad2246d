/* qqwing prints a solution bare under its puzzle. Only the report after it shows what it is. */
#pragma once

#include "read/layouts/common/state.h"

/* Drops the last entry if it is such a solution. False if the text that would tell has yet to come,
 * and earlier entries should not wait for it: the grid is then put back, to be read again. */
bool pass_over_solution(Reader *reader);

/* Keeps what the above needs of a chunk that is about to be handed on. */
void remember_last_puzzle(Reader *reader);
