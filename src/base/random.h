/* Seeded random numbers, the same on every machine: Steele, Lea and Flood's SplitMix64. */
#pragma once

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
  uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31;
}

static inline unsigned random_below(Random *random, unsigned bound) {
  assert(bound > 0);
  return (unsigned)((random_next(random) >> 32) * bound >> 32);
}

/* Fills `order` with 0 to count - 1, shuffled. */
static inline void random_order(Random *random, unsigned *order, unsigned count) {
  for (unsigned i = 0; i < count; i++) {
    unsigned other = random_below(random, i + 1);
    order[i] = i;
    order[i] = order[other];
    order[other] = i;
  }
}
