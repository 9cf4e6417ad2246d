/* A sum that is not a cage is kept between two bounds: it is at most its total, and at least that.
 *
 * Only "at most" has code. Each cell has a mirror, which has its bits in reverse order, so a large
 * digit in the cell is a small one in the mirror. "At least" is then "at most" on the mirrors, and
 * so is a negative coefficient. Throughout this file, a digit is worth the number of its bit.
 *
 * A bound takes the least that each term can add up to. What is then left of `most` is the slack,
 * and no cell may rise further than that. */
#include "backtrack/variant/bounds.h"

/* A number for each lane. A long sum with large coefficients does not fit in a pack. */
typedef int32_t Totals __attribute__((vector_size(PACK_LANES * sizeof(int32_t))));

/* The smallest different digits that the cells can hold, judged by the lowest candidate of each. If
 * those are 2, 2 and 5, they are 2, 3 and 5. */
static inline Pack least_digits(const Boards *boards, const Cells *cells) {
  Pack taken = {0};
  for (int i = 0; i < cells->size; i++) {
    Pack from_its_lowest = -lowest_bit(boards->cells[cells->at[i]]);
    taken |= lowest_bit(from_its_lowest & ~taken);
  }
  return taken;
}

/* Bits 0, 3 and 4 give 7. Fields of two bits are joined into fields of 4, 8 and 16. Each join adds
 * the two sums, and the lower field's width once for each bit that is set in the upper field. */
static inline Pack sum_of_bit_numbers(Pack bits) {
  Pack sums = bits >> 1 & 0x5555, counts = bits - sums;
  Pack upper = counts >> 2 & 0x3333;
  sums = (sums & 0x3333) + (sums >> 2 & 0x3333) + 2 * upper;
  counts = (counts & 0x3333) + upper;
  upper = counts >> 4 & 0x0f0f;
  sums = (sums & 0x0f0f) + (sums >> 4 & 0x0f0f) + 4 * upper;
  counts = (counts & 0x0f0f) + upper;
  return (sums & 0xff) + (sums >> 8) + 8 * (counts >> 8);
}

/* Two to the power of `steps`, or 0 from 16 on. Multiplying by it shifts each lane by its own
 * distance, for which SSE2 has no instruction. */
static inline Pack shift_factor(const Totals *steps) {
  Pack small = __builtin_convertvector(*steps | (PACK_BITS - *steps) >> 31, Pack);
  Pack factor = (1 + (small & 1)) & where_none(small >> 4);
  factor *= 1 + (where_some(small & 2) & 3);
  factor *= 1 + (where_some(small & 4) & 15);
  return factor * (1 + (where_some(small & 8) & 255));
}

/* A cell that rises frees the top of its run among the least digits. If those are 2, 3 and 5, and
 * the slack is 1, then the cells that begin at 2 may go up to 3 + 1, and the other to 5 + 1. */
static inline void limit_cells(Boards *boards, const Cells *cells, Pack least, Pack shift) {
  for (int i = 0; i < cells->size; i++) {
    Pack *cell = &boards->cells[cells->at[i]];
    Pack past_its_run = (least + lowest_bit(*cell)) & ~least;
    *cell &= past_its_run * shift - 1;
  }
}

static void narrow_by_bound(Boards *boards, const Network *network, const Bound *bound) {
  const Term *terms = &network->terms.items[bound->first_term];
  Pack least[MAX_VARIANT_CELLS];
  Totals slack = (Totals){0} + bound->most;
  for (size_t t = 0; t < bound->term_count; t++) {
    assert(terms[t].coefficient > 0);
    least[t] = least_digits(boards, &terms[t].cells);
    Totals sum = __builtin_convertvector(sum_of_bit_numbers(least[t]), Totals);
    slack -= terms[t].coefficient == 1 ? sum : sum * terms[t].coefficient;
  }
  if (fail_lanes(boards, __builtin_convertvector(slack >> 31, Pack))) /* where it is negative */
    for (size_t t = 0; t < bound->term_count; t++)
      blame_cells(boards, &terms[t].cells);
  Pack usual_shift = shift_factor(&slack);
  for (size_t t = 0; t < bound->term_count; t++) {
    Pack shift = usual_shift;
    if (terms[t].coefficient > 1) {
      Totals steps = slack / terms[t].coefficient;
      shift = shift_factor(&steps);
    }
    limit_cells(boards, &terms[t].cells, least[t], shift);
  }
}

void narrow_by_bounds(Boards *boards, const Network *network) {
  const uint16_t *cells = network->bounded.items;
  for (size_t i = 0; i < network->bounded.size; i++)
    boards->cells[MIRROR + cells[i]] = mirrored(boards->cells[cells[i]]);
  for (size_t i = 0; i < network->bounds.size; i++)
    narrow_by_bound(boards, network, &network->bounds.items[i]);
  for (size_t i = 0; i < network->bounded.size; i++)
    boards->cells[cells[i]] &= mirrored(boards->cells[MIRROR + cells[i]]);
}
