/* A variant's constraints beyond a square's units, with scratch memory for encoding them. */
#pragma once

#include "encode/rules/derive.h"
#include "encode/rules/layers.h"
#include "encode/rules/parts.h"

typedef struct {
  Primitives primitives;
  Layout layout;
  DerivedSums derived;
  uint64_t work; /* on this puzzle, in steps of a few nanoseconds */

  Parts parts;
  Layers layers;
} Constraints;

static inline size_t constraint_count(const Constraints *constraints) {
  return constraints->primitives.count + constraints->layout.outline.count +
         (size_t)constraints->derived.count;
}

/* The primitives, then the outline, and then the derived sums. */
static inline Primitive constraint_at(const Constraints *constraints, size_t index) {
  size_t own = constraints->primitives.count;
  const Outline *outline = &constraints->layout.outline;
  if (index < own)
    return constraints->primitives.items[index];
  if (index < own + outline->count)
    return outline_group(outline, index - own);
  return as_primitive(&constraints->derived.items[index - own - outline->count]);
}

/* A pair's table the other way round: the digits of the first cell that go with this second one. */
static inline Digits leaders_of(const int *followers, unsigned side, unsigned second) {
  Digits leaders = 0;
  for (unsigned first = 0; first < side; first++)
    leaders |= (Digits)(followers[first] >> second & 1) << first;
  return leaders;
}
