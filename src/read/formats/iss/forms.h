/* Reads the arguments of one ISS item, by the form that its row in puzzle/iss_items.c names. */
#pragma once

#include "read/formats/iss/item_arguments.h"

/* Adds what the item being read says to the draft. */
bool read_iss_arguments(IssParser *parser);
