/* The arguments of one ISS item. */
#pragma once

#include "read/formats/iss/item_arguments.h"

/* Adds what the item at hand says to the draft. */
bool read_iss_arguments(IssParser *parser);
