/* A pack is one value for each of eight boards, which are its lanes. C's operators work on all
 * lanes at once. Eight 16-bit values fill a vector register that every processor has.
 *
 * Most packs hold the candidates of one cell. A "mask" is a pack with all ones in the lanes where
 * something is true, and zero in the others; `digits & mask` then takes the place of an `if`. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PACK_LANES = 8, PACK_BITS = 16 };

typedef uint16_t Pack __attribute__((vector_size(PACK_LANES * sizeof(uint16_t))));

static inline Pack in_every_lane(uint16_t value) { return (Pack){0} + value; }

/* The masks of the lanes that are zero, and of those that are not. */
static inline Pack where_none(Pack pack) { return (Pack)(pack == 0); }
static inline Pack where_some(Pack pack) { return ~where_none(pack); }

static inline bool any_lane(Pack pack) {
  typedef uint64_t Halves __attribute__((vector_size(sizeof(Pack))));
  return ((Halves)pack)[0] | ((Halves)pack)[1];
}

static inline Pack choose(Pack mask, Pack where_set, Pack elsewhere) {
  return (where_set & mask) | (elsewhere & ~mask);
}

static inline Pack lowest_bit(Pack digits) { return digits & -digits; }
static inline Pack without_lowest_bit(Pack digits) { return digits & (digits - 1); }

/* A cell's digit in the lanes where it has just one, and zero in the others. */
static inline Pack if_decided(Pack digits) {
  return digits & where_none(without_lowest_bit(digits));
}

static inline Pack count_bits(Pack bits) {
  bits -= bits >> 1 & 0x5555;
  bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
  return ((bits + (bits >> 4)) & 0x0f0f) * 0x0101 >> 8;
}

/* Bit 0 becomes bit 15, bit 1 becomes bit 14, and so on. */
static inline Pack mirrored(Pack bits) {
  bits = (bits >> 1 & 0x5555) | (bits & 0x5555) << 1;
  bits = (bits >> 2 & 0x3333) | (bits & 0x3333) << 2;
  bits = (bits >> 4 & 0x0f0f) | (bits & 0x0f0f) << 4;
  return bits >> 8 | bits << 8;
}
