#pragma once

#include "backtrack/variant/network.h"

/* The network has its houses. */
void add_twins(Network *network);
