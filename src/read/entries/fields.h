/* Examines the fields of a tree that are no puzzles. See examine.h. */
#pragma once

#include "read/entries/state.h"

/* All that is within a node, but for the chosen children of one that has many puzzles. */
void examine_fields(Reader *reader, Node *node, Context *context);

/* The same for a node as a whole, under its own name. */
void examine_field(Reader *reader, Node *node, Context *context);
