/* The JSON of f-puzzles, which most setters' tools export. */
#pragma once

#include "read/layouts/common/entries.h"

#include <jansson.h>

/* Has it a size, and a grid whose cells are objects? */
bool is_fpuzzles(const json_t *object);

/* Before parsing: is the document that begins on this line more than a list of cells? It only
 * looks. */
bool shows_fpuzzles(Reader *reader, Mark first);

/* For the entries since `before`, which that document gave as a list of cells. */
void warn_if_like_fpuzzles(Reader *reader, Mark first, uint64_t before);

/* Adds its puzzle, or an error at `place`. */
void read_fpuzzles(Reader *reader, Origin origin, Place place, json_t *object);
