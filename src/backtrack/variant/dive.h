#pragma once

#include "backtrack/turns.h"
#include "backtrack/variant/pile.h"

/* Searches a pile for one turn. The boards are scratch memory. */
Stop dive_into_pile(Pile *pile, Boards *boards, const Network *network, Turn *turn);
