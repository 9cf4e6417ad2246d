#pragma once

#include "backtrack/variant/boards.h"

/* False, with nothing added, unless the automaton only counts one digit. */
bool add_as_counters(Network *network, const Primitive *automaton);

void narrow_by_counter(Boards *boards, const Network *network, const Counter *counter);
