/* The operations of vector.h for AVX2, SSE2 and NEON, where a comparison gives a vector. */
#pragma once

#if defined(__AVX2__)
#include <immintrin.h>
#define X86(operation, a, b) ((Vector)_mm256_##operation((__m256i)(a), (__m256i)(b)))
#elif defined(__SSE2__)
#include <emmintrin.h>
#define X86(operation, a, b) ((Vector)_mm_##operation((__m128i)(a), (__m128i)(b)))
#else
#include <arm_neon.h>
#endif

INLINE Vector lanes_in(LaneSet lanes) {
  Vector bits;
  UNROLLED for (unsigned lane = 0; lane < LANES; lane++) bits[lane] = (uint16_t)(1U << lane);
  return (Vector)((bits & (uint16_t)lanes) == bits);
}

/* Given the operators, gcc inverts b once and then runs out of registers. */
INLINE Vector without(Vector a, Vector b) {
#if defined(__AVX2__)
  return X86(andnot_si256, b, a);
#else
  return a & ~b;
#endif
}

INLINE Vector if_single(Vector v) { return v & is_zero(v & (v - 1)); }

INLINE Vector without_unless_all(Vector a, Vector b) {
  Vector rest = without(a, b);
  return rest | (a & is_zero(rest));
}

INLINE Vector minimum(Vector a, Vector b) {
#if defined(X86)
  return X86(min_epi16, a, b);
#else
  return (Vector)vminq_s16((int16x8_t)a, (int16x8_t)b);
#endif
}

INLINE Vector interleave(Vector a, Vector b, int upper) {
#if defined(X86)
  return upper ? X86(unpackhi_epi16, a, b) : X86(unpacklo_epi16, a, b);
#else
  return (Vector)(upper ? vzip2q_u16((uint16x8_t)a, (uint16x8_t)b)
                        : vzip1q_u16((uint16x8_t)a, (uint16x8_t)b));
#endif
}

INLINE Vector rotate_lanes(Vector v, int steps) {
  Vector rotated;
  UNROLLED for (int lane = 0; lane < LANES; lane++) {
    rotated[lane] = v[lane % 4 == 3 ? lane : lane / 4 * 4 + (lane % 4 + steps) % 3];
  }
  return rotated;
}

INLINE Vector rotate_fours(Vector low, Vector high, int piece, int steps) {
  typedef uint64_t Fours __attribute__((vector_size(sizeof(Vector))));
  Fours a = (Fours)low, b = (Fours)high;
#if defined(__AVX2__)
  (void)b, (void)piece;
  return (Vector)(Fours){a[steps], a[(1 + steps) % 3], a[(2 + steps) % 3], a[3]};
#else
  uint64_t fours[] = {a[0], a[1], b[0], a[0], a[1]};
  return (Vector)(piece ? (Fours){fours[2 + steps], b[1]}
                        : (Fours){fours[steps], fours[1 + steps]});
#endif
}

INLINE Vector load_eights(const uint16_t *const *rows, unsigned at) {
#if defined(__AVX2__)
  return (Vector)_mm256_loadu2_m128i((const __m128i_u *)(rows[8] + at),
                                     (const __m128i_u *)(rows[0] + at));
#else
  Vector v;
  memcpy(&v, rows[0] + at, sizeof v);
  return v;
#endif
}

INLINE void store_eights(uint16_t *const *rows, unsigned at, Vector v) {
#if defined(__AVX2__)
  _mm256_storeu2_m128i((__m128i_u *)(rows[8] + at), (__m128i_u *)(rows[0] + at), (__m256i)v);
#else
  memcpy(rows[0] + at, &v, sizeof v);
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

INLINE Vector count_sixteens(Vector v) {
#if defined(__AVX2__)
  /* A byte's low four bits pick from the table: first digits 1 to 4 and 9, then 5 to 8. */
  __m256i table =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  Vector bytes = X86(shuffle_epi8, table, v & 0x10f) + X86(shuffle_epi8, table, v >> 4);
  return X86(maddubs_epi16, bytes, _mm256_set1_epi8(16));
#else
  Vector triples = (v & 0111) + (v >> 1 & 0111) + (v >> 2 & 0111);
  return ((triples & 7) + (triples >> 3 & 7) + (triples >> 6)) << 4;
#endif
}
