/* A vector of 16-bit lanes, and the few operations that C's operators do not give. This is the
 * only part of the kernel that knows the instruction set. */
#pragma once

#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 9")
#define ROLLED _Pragma("GCC unroll 1") /* keeps a hot loop within the micro-op cache */

#if defined(__AVX2__)
#include <immintrin.h>
enum { LANES = 16 };
#elif defined(__SSE2__)
#include <emmintrin.h>
enum { LANES = 8 };
#else
#include <arm_neon.h>
enum { LANES = 8 };
#endif

typedef uint16_t Vector __attribute__((vector_size(2 * LANES)));

/* Bit i stands for lane i. */
typedef unsigned LaneSet;

/* All ones in the lanes that are zero, and zero in the others. */
INLINE Vector is_zero(Vector v) { return (Vector)(v == 0); }

INLINE Vector without_lowest(Vector v) { return v & (v - 1); }

/* For values below 0x8000. */
INLINE Vector minimum(Vector a, Vector b) {
#if defined(__AVX2__)
  return (Vector)_mm256_min_epi16((__m256i)a, (__m256i)b);
#elif defined(__SSE2__)
  return (Vector)_mm_min_epi16((__m128i)a, (__m128i)b);
#else
  return (Vector)vminq_u16((uint16x8_t)a, (uint16x8_t)b);
#endif
}

INLINE LaneSet zero_lanes(Vector v) {
#if defined(__AVX2__)
  __m256i zero = (__m256i)is_zero(v);
  return (LaneSet)_mm_movemask_epi8(
      _mm_packs_epi16(_mm256_castsi256_si128(zero), _mm256_extracti128_si256(zero, 1)));
#elif defined(__SSE2__)
  return (LaneSet)_mm_movemask_epi8(_mm_packs_epi16((__m128i)is_zero(v), _mm_setzero_si128()));
#else
  return vaddvq_u16((uint16x8_t)(is_zero(v) & (Vector){1, 2, 4, 8, 16, 32, 64, 128}));
#endif
}

/* For values below 512. */
INLINE Vector count_bits(Vector v) {
#if defined(__AVX2__)
  __m256i nibble_bits =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  return (Vector)_mm256_shuffle_epi8(nibble_bits, (__m256i)(v & 15)) +
         (Vector)_mm256_shuffle_epi8(nibble_bits, (__m256i)(v >> 4 & 15)) + (v >> 8);
#else
  Vector triples = (v & 0111) + (v >> 1 & 0111) + (v >> 2 & 0111);
  return (triples & 7) + (triples >> 3 & 7) + (triples >> 6);
#endif
}
