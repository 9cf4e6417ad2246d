/* The arguments of one ISS item. */
#pragma once

#include "read/iss/draft.h"

/* Adds what the item at hand says to the draft. */
bool read_arguments(Draft *draft);
