/* Killers and jigsaws in the forms that programmers make up. These differ in punctuation, and
 * hardly in substance, so only their numbers and names are looked at. A reading counts only if the
 * data proves it, as cages do that cover the grid once and add up to its total.
 *
 * Each function adds its rules to the draft, or notes what does not fit and returns false. A draft
 * without a shape gets an empty grid of the size that the data shows. */
#pragma once

#include "read/formats/draft.h"
#include "read/text/piece.h"

/* What the digits of a full grid add up to. */
static inline size_t grid_total(size_t side) { return side * side * (side + 1) / 2; }

/* In a grid of sums, a sign stands for none. */
static inline bool is_in_sum(char glyph) {
  return is_alphanumeric(glyph) || is_one_of(glyph, ".-_*");
}

typedef enum {
  LIST_OF_CAGES,      /* a sum and cells on each line */
  LIST_OF_SOME_CAGES, /* the sum is known to be first, and a comma stands within each cell that has
                         a row and a column; so they need not cover the grid */
  LIST_OF_REGIONS,    /* only cells */
} PartList;

bool read_part_list(Draft *draft, Piece lines, PartList kind);

/* A map names each cell's part, as push_names takes it. The sums are in the order of the names, or
 * each after its name, or in a grid. */
bool read_cage_map(Draft *draft, Piece map, Piece sums);
bool read_jigsaw_map(Draft *draft, Piece map);
