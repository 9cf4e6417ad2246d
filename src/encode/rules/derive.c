#include "encode/rules/derive.h"

enum {
  MOST_LOOSE_CELLS = 4,  /* in a sum whose cells do not all see each other */
  MOST_JOINED_BOXES = 3, /* or other houses that are not lines */
  MOST_WORK = 1000000,   /* in cages looked at */
};

typedef struct {
  DerivedSums *sums;
  const Layout *layout;
  Bitset decided;
  uint64_t work;
} Deriver;

/* Houses that do not overlap. */
typedef struct {
  Bitset houses, cells;
} Region;

/* How much of a cage must lie in a region for it to be taken away. */
typedef enum { ALL_OF_IT, MOST_OF_IT, ANY_OF_IT } Share;

static bool has_share(Bitset cage, Bitset region, Share share) {
  if (!bitsets_meet(cage, region))
    return false;
  if (share == MOST_OF_IT)
    return 2 * bitset_count(bitset_minus(cage, region)) < bitset_count(cage);
  return share == ANY_OF_IT || bitset_within(cage, region);
}

/* A sum is worth its clauses if few of its cells are open, or if those form a cage. */
static bool is_short(const Deriver *deriver, Bitset innies, Bitset outies) {
  Bitset cells = bitset_union(innies, outies), open = bitset_minus(cells, deriver->decided);
  if (bitset_count(cells) > MAX_DERIVED_CELLS)
    return false;
  return bitset_count(open) <= MOST_LOOSE_CELLS ||
         ((!bitsets_meet(innies, open) || !bitsets_meet(outies, open)) &&
          see_each_other(deriver->layout, open));
}

static bool is_new(const Deriver *deriver, const DerivedSum *sum, Bitset cells) {
  if (!sum->size && !sum->total)
    return false;
  for (int i = 0; i < deriver->layout->cage_count; i++) {
    const Cage *cage = &deriver->layout->cages[i];
    if (cage->total == sum->total && bitset_equal(cage->cells, cells))
      return false;
  }
  for (int i = 0; i < deriver->sums->count; i++) {
    const DerivedSum *old = &deriver->sums->items[i];
    if (old->size == sum->size && (old->total == sum->total || old->total == -sum->total) &&
        !memcmp(old->cells, sum->cells, sizeof sum->cells))
      return false;
  }
  return true;
}

static void take_cages_away(Deriver *deriver, Region region, Share share) {
  const Layout *layout = deriver->layout;
  int house_total = (int)(layout->side * (layout->side + 1) / 2);
  DerivedSum sum = {.houses = region.houses, .total = bitset_count(region.houses) * house_total};
  Bitset caged = {0};
  deriver->work += (uint64_t)layout->cage_count;
  for (int i = 0; i < layout->cage_count; i++) {
    const Cage *cage = &layout->cages[i];
    if (has_share(cage->cells, region.cells, share) && !bitsets_meet(cage->cells, caged)) {
      bitset_add(&sum.cages, i);
      caged = bitset_union(caged, cage->cells);
      sum.total -= cage->total;
    }
  }
  Bitset innies = bitset_minus(region.cells, caged), outies = bitset_minus(caged, region.cells);
  if (bitset_is_empty(caged) || !is_short(deriver, innies, outies))
    return;
  Bitset cells = bitset_union(innies, outies);
  assert(!bitsets_meet(innies, outies) && bitset_count(cells) <= MAX_DERIVED_CELLS);
  sum.size = bitset_list(cells, sum.cells);
  for (int i = 0; i < sum.size; i++)
    sum.coefficients[i] = bitset_has(innies, sum.cells[i]) ? 1 : -1;
  if (deriver->sums->count < MAX_DERIVED_SUMS && is_new(deriver, &sum, cells))
    deriver->sums->items[deriver->sums->count++] = sum;
}

static Region extend_and_derive(Deriver *deriver, Region region, int house) {
  assert(!bitsets_meet(region.cells, deriver->layout->houses[house]));
  bitset_add(&region.houses, house);
  region.cells = bitset_union(region.cells, deriver->layout->houses[house]);
  for (Share share = ALL_OF_IT; share <= ANY_OF_IT; share++)
    take_cages_away(deriver, region, share);
  return region;
}

/* Tries the region with one more house, from `first` on, that shares a cage with it. */
/* NOLINTNEXTLINE(misc-no-recursion): MOST_JOINED_BOXES deep */
static void join_boxes(Deriver *deriver, Region region, int first) {
  const Layout *layout = deriver->layout;
  Bitset reach = {0};
  for (int i = 0; i < layout->cage_count; i++)
    if (bitsets_meet(layout->cages[i].cells, region.cells))
      reach = bitset_union(reach, layout->cages[i].cells);
  for (int house = first; house < layout->house_count && deriver->work < MOST_WORK; house++) {
    if (!bitsets_meet(layout->houses[house], reach) ||
        bitsets_meet(layout->houses[house], region.cells))
      continue;
    Region larger = extend_and_derive(deriver, region, house);
    if (bitset_count(larger.houses) < MOST_JOINED_BOXES)
      join_boxes(deriver, larger, first);
  }
}

uint64_t derive_sums(DerivedSums *sums, const Layout *layout, Bitset decided) {
  Deriver deriver = {sums, layout, decided, 0};
  if (!layout->cage_count)
    return 0;
  for (int first = 0; first < layout->line_count; first++) { /* each run of rows, or of columns */
    Region lines = {0};
    int end = first < layout->row_count ? layout->row_count : layout->line_count;
    for (int line = first; line < end; line++)
      lines = extend_and_derive(&deriver, lines, line);
  }
  for (int house = layout->line_count; house < layout->house_count; house++)
    join_boxes(&deriver, extend_and_derive(&deriver, (Region){0}, house), house + 1);
  return deriver.work;
}
