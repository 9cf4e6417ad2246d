#pragma once

#include "backtrack/variant/boards.h"

/* Rules out the digits that lie on no path through the automaton. */
void narrow_by_automaton(Boards *boards, const Network *network, const Automaton *automaton);
