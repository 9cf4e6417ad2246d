/* A set of cells, houses or cages, by their numbers. Zeroed is empty. */
#pragma once

#include "puzzle/rule.h"

#include <assert.h>

enum { BITSET_SIZE = MAX_VARIANT_CELLS, BITSET_WORDS = BITSET_SIZE / 64 };

typedef struct {
  uint64_t words[BITSET_WORDS];
} Bitset;

static inline void bitset_add(Bitset *set, int member) {
  assert(member >= 0 && member < BITSET_SIZE);
  set->words[member / 64] |= (uint64_t)1 << member % 64;
}

static inline Bitset bitset_of(const int *members, int count) {
  Bitset set = {0};
  for (int i = 0; i < count; i++)
    bitset_add(&set, members[i]);
  return set;
}

static inline bool bitset_has(Bitset set, int member) {
  return set.words[member / 64] >> member % 64 & 1;
}

static inline Bitset bitset_union(Bitset a, Bitset b) {
  for (int i = 0; i < BITSET_WORDS; i++)
    a.words[i] |= b.words[i];
  return a;
}

static inline Bitset bitset_minus(Bitset a, Bitset b) {
  for (int i = 0; i < BITSET_WORDS; i++)
    a.words[i] &= ~b.words[i];
  return a;
}

static inline bool bitset_equal(Bitset a, Bitset b) { return !memcmp(&a, &b, sizeof a); }
static inline bool bitset_is_empty(Bitset set) { return bitset_equal(set, (Bitset){0}); }
static inline bool bitset_within(Bitset a, Bitset b) { return bitset_is_empty(bitset_minus(a, b)); }
static inline bool bitsets_meet(Bitset a, Bitset b) { return !bitset_equal(bitset_minus(a, b), a); }

static inline int bitset_count(Bitset set) {
  int count = 0;
  for (int i = 0; i < BITSET_WORDS; i++)
    if (set.words[i]) /* most are empty, and the portable build is slow at counting bits */
      count += __builtin_popcountll(set.words[i]);
  return count;
}

/* Lists the members in rising order, and returns how many there are. */
static inline int bitset_list(Bitset set, int *members) {
  int count = 0;
  for (int i = 0; i < BITSET_WORDS; i++)
    for (uint64_t rest = set.words[i]; rest; rest &= rest - 1)
      members[count++] = 64 * i + __builtin_ctzll(rest);
  return count;
}
