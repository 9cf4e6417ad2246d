#pragma once

#include "backtrack/variant/network.h"

/* Adds an automaton with its nodes and edges, and its pivots. False if memory ran out. */
bool add_automaton(Network *network, const Primitive *primitive);
