/* The rows, columns and boxes of a grid that is no square, such as a 4x6 or a samurai. They need
 * not hold every digit, so the encoder writes them as it would write a rule: the cells differ. */
#pragma once

#include "puzzle/rules/primitives.h"

enum { MAX_OUTLINE_GROUPS = 131 }; /* those of a samurai */

typedef struct {
  size_t count;
  int sizes[MAX_OUTLINE_GROUPS], cells[MAX_OUTLINE_GROUPS][MAX_VARIANT_SIDE];
} Outline;

/* The rows come first, then the columns. A square has no groups here, since it has units. */
void find_outline(Outline *outline, Shape shape, bool has_boxes);

static inline Primitive outline_group(const Outline *outline, size_t index) {
  return (Primitive){PRIMITIVE_DIFFERENT, outline->sizes[index], .cells = outline->cells[index]};
}
