/* The operations of vector.h for AVX-512, where a comparison gives a set of lanes. */
#pragma once

#include <immintrin.h>

INLINE LaneSet sharing_lanes(Vector a, Vector b) {
  return _mm512_test_epi16_mask((__m512i)a, (__m512i)b);
}

INLINE Vector pick(LaneSet lanes, Vector there, Vector elsewhere) {
  return (Vector)_mm512_mask_mov_epi16((__m512i)elsewhere, lanes, (__m512i)there);
}

INLINE LaneSet zero_lanes(Vector v) { return ~sharing_lanes(v, v); }

INLINE Vector lanes_in(LaneSet lanes) { return (Vector)_mm512_movm_epi16(lanes); }

INLINE Vector without(Vector a, Vector b) { return a & ~b; }

INLINE Vector without_unless_all(Vector a, Vector b) {
  return pick(sharing_lanes(a, ~b), a & ~b, a);
}

INLINE Vector if_single(Vector v) {
  return pick(_mm512_testn_epi16_mask((__m512i)v, (__m512i)(v - 1)), v, (Vector){0});
}

INLINE Vector minimum(Vector a, Vector b) {
  return (Vector)_mm512_min_epi16((__m512i)a, (__m512i)b);
}

INLINE Vector count_sixteens(Vector v) { return (Vector)_mm512_popcnt_epi16((__m512i)v) << 4; }

INLINE Vector interleave(Vector a, Vector b, int upper) {
  return (Vector)(upper ? _mm512_unpackhi_epi16((__m512i)a, (__m512i)b)
                        : _mm512_unpacklo_epi16((__m512i)a, (__m512i)b));
}

INLINE Vector rotate_lanes(Vector v, int steps) {
  __m128i bytes = steps == 1 ? _mm_setr_epi8(2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15)
                             : _mm_setr_epi8(4, 5, 0, 1, 2, 3, 6, 7, 12, 13, 8, 9, 10, 11, 14, 15);
  return (Vector)_mm512_shuffle_epi8((__m512i)v, _mm512_broadcast_i32x4(bytes));
}

INLINE Vector rotate_fours(Vector low, Vector high, int piece, int steps) {
  (void)high, (void)piece;
  return (Vector)(steps == 1 ? _mm512_permutex_epi64((__m512i)low, _MM_SHUFFLE(3, 0, 2, 1))
                             : _mm512_permutex_epi64((__m512i)low, _MM_SHUFFLE(3, 1, 0, 2)));
}

INLINE Vector load_eights(const uint16_t *const *rows, unsigned at) {
  __m512i v = _mm512_castsi128_si512(_mm_loadu_si128((const void *)(rows[0] + at)));
  v = _mm512_inserti32x4(v, _mm_loadu_si128((const void *)(rows[8] + at)), 1);
  v = _mm512_inserti32x4(v, _mm_loadu_si128((const void *)(rows[16] + at)), 2);
  return (Vector)_mm512_inserti32x4(v, _mm_loadu_si128((const void *)(rows[24] + at)), 3);
}

INLINE void store_eights(uint16_t *const *rows, unsigned at, Vector v) {
  _mm_storeu_si128((void *)(rows[0] + at), _mm512_castsi512_si128((__m512i)v));
  _mm_storeu_si128((void *)(rows[8] + at), _mm512_extracti32x4_epi32((__m512i)v, 1));
  _mm_storeu_si128((void *)(rows[16] + at), _mm512_extracti32x4_epi32((__m512i)v, 2));
  _mm_storeu_si128((void *)(rows[24] + at), _mm512_extracti32x4_epi32((__m512i)v, 3));
}
