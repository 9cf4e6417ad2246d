/* ".Replicate~TARGETS~ORIGIN" copies the items up to its ".End". Each copy is moved as the origin
 * would be to one of the targets, which have a bit each, from the origin on.
 *
 * It is no rule itself. Its items are read once for each target, and their cells moved on the way.
 */
#pragma once

#include "read/formats/iss/item_arguments.h"

typedef bool ReadItems(IssParser *parser, Piece text);

/* `arguments` are those of the .Replicate, and `items` is the text between it and its .End. */
bool read_iss_copies(IssParser *parser, Piece arguments, Piece items, ReadItems *read_items);

/* False, with a problem, if the item being read is within a .Replicate but cannot be moved. */
bool check_movable(IssParser *parser);
