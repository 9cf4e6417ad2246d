/* The JSON of f-puzzles, which most setters' tools export: a "size", a "grid" with an object for
 * each cell, and a key for each kind of rule. */
#pragma once

#include "read/formats/draft.h"

#include <jansson.h>

bool is_fpuzzles(const json_t *object);

void read_fpuzzles(Draft *draft, const json_t *object);
