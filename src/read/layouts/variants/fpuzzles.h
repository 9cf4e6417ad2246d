/* The JSON of f-puzzles, which most setters' tools export. */
#pragma once

#include "read/layouts/common/entries.h"

/* Before parsing: is the document that begins on this line more than a list of cells? It only
 * looks. */
bool shows_fpuzzles(Reader *reader, Mark first);

/* For the entries since `before`, which that document gave as a list of cells. */
void warn_if_like_fpuzzles(Reader *reader, Mark first, uint64_t before);
