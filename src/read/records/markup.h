/* XML and HTML as a tree. An element is an object of its attributes, its text and its children. One
 * that has only text is that string, and a run of elements of one name is a list:
 *
 *     <game level="2"><row>1..4</row><row>..1.</row></game>
 *     {"game": {"level": "2", "row": ["1..4", "..1."]}}
 */
#pragma once

#include "read/records/tree.h"

typedef struct {
  Parsed outcome;
  size_t end;
  size_t last_whole_end; /* of an element at the top, or just below it */
} Markup;

/* Does the text begin with a tag, other than one for bold and the like? */
bool begins_markup(Piece text);

/* Parses elements until there is other text outside them. The root is an object of them all. */
Markup parse_markup(Tree *tree, Piece text);
