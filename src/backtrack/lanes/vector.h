/* A vector of 16-bit lanes, and the few operations that C's operators do not give. Their two
 * implementations are the only part of the kernel that knows the instruction set. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 32")
#define ROLLED _Pragma("GCC unroll 1") /* keeps a hot loop within the micro-op cache */

#if defined(__AVX512BITALG__)
enum { LANES = 32 };
#elif defined(__AVX2__)
enum { LANES = 16 };
#else
enum { LANES = 8 };
#endif

typedef uint16_t Vector __attribute__((vector_size(2 * LANES)));

/* One lane of a vector in memory. Indexing the vector itself makes clang rewrite all of it. */
typedef uint16_t Element __attribute__((may_alias));

INLINE Element *lane_of(const Vector *vector, unsigned lane) { return (Element *)vector + lane; }

/* Bit i stands for lane i. */
typedef uint32_t LaneSet;

#define EVERY_LANE (UINT32_MAX >> (32 - LANES))

INLINE unsigned first_lane(LaneSet lanes) { return (unsigned)__builtin_ctz(lanes); }

INLINE bool are_several(LaneSet lanes) { return lanes & (lanes - 1); }

/* All ones in the lanes that are zero, and zero in the others. */
INLINE Vector is_zero(Vector v) { return (Vector)(v == 0); }

INLINE LaneSet zero_lanes(Vector v);

/* All ones in these lanes, and zero in the others. */
INLINE Vector lanes_in(LaneSet lanes);

/* a & ~b. */
INLINE Vector without(Vector a, Vector b);

/* The same, but a where that leaves nothing. */
INLINE Vector without_unless_all(Vector a, Vector b);

/* v where it has one bit, and zero elsewhere. */
INLINE Vector if_single(Vector v);

/* Of signed values, which is all that SSE2 has. */
INLINE Vector minimum(Vector a, Vector b);

/* Sixteen times the bits set, for values below 512. */
INLINE Vector count_sixteens(Vector v);

/* Within each eight lanes: a0 b0 a1 b1 a2 b2 a3 b3, or with `upper` a4 b4 ... a7 b7. */
INLINE Vector interleave(Vector a, Vector b, int upper);

/* Within each four lanes, a b c d becomes b c a d in one step, and c a b d in two. */
INLINE Vector rotate_lanes(Vector v, int steps);

/* The same, where a, b, c and d are the first four groups of four lanes. With eight lanes they lie
 * in `low` and `high`, and `piece` (0 or 1) says which half of the result to return. Wider vectors
 * use only `low`. */
INLINE Vector rotate_fours(Vector low, Vector high, int piece, int steps);

/* The first eight lanes are the values at rows[0] + at, the next eight at rows[8] + at, and so on.
 */
INLINE Vector load_eights(const uint16_t *const *rows, unsigned at);
INLINE void store_eights(uint16_t *const *rows, unsigned at, Vector v);

#if defined(__AVX512BITALG__)
#include "backtrack/lanes/vector_avx512.h"
#else
#include "backtrack/lanes/vector_narrow.h"
#endif
