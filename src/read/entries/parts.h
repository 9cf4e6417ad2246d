/* The cages or regions of a home-made killer or jigsaw. They may stand before or after their grid,
 * in lines or under a key, and a map's sums may stand apart from it. So they are kept as text until
 * the puzzle is handed over. Then they prove themselves (read/formats/homemade), or are reported.
 */
#pragma once

#include "read/cells/patches.h"
#include "read/entries/state.h"

/* Keeps a map, a list or sums, in the buffer of `parts` that is for it. */
void keep_part_text(Parts *parts, Buffer *kept, Piece text);

/* Keeps a map of regions or of cages. `key` is what it stands under, and may be empty. */
void keep_map(Reader *reader, Tokens names, MapKind kind, Piece key, Context *context);

/* The parts that a rule's name, such as "Killer Sudoku", only announces. Else NULL. */
Parts *parts_announced_by(Piece name, Context *context);

/* Is it a killer's cages or their sums, and so no puzzle? */
bool is_about_cages(Reader *reader, Node *node);

/* Is each item an object with cages? */
bool is_list_of_killers(const Node *node);

/* If the container lists cages, their sums or regions, keeps it, and returns whose it is. */
Parts *keep_parts_of_node(Reader *reader, Node *node, Context *context);

static inline bool states_parts(const Context *context) {
  return context->cages.unread.line || context->regions.unread.line;
}

extern const char seems_killer[];

/* Reports them as not applied. */
void give_up_parts(Context *context);

/* The shape of a jigsaw with a prime side, if the regions prove one. Else zero. */
Shape shape_without_boxes(Reader *reader, const Context *context);

/* Is this how many cells such a jigsaw has? */
bool has_prime_side(size_t cells);

/* Does the one have a map, a list or sums that the other has too? */
bool share_a_part(const Context *one, const Context *other);

/* Makes rules of the found puzzle's parts, and an empty grid if it has none. */
void apply_parts(Reader *reader, Found *found);
