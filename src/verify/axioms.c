#include "verify/axioms.h"

#include <stdlib.h>

static int cell_of(const Claim *claim, int literal) { return (abs(literal) - 1) / claim->side; }
static int digit_of(const Claim *claim, int literal) { return (abs(literal) - 1) % claim->side; }

static bool is_stated_by_puzzle(const Claim *claim, int literal) {
  uint64_t candidates = claim->candidates[cell_of(claim, literal)];
  uint64_t digit = (uint64_t)1 << digit_of(claim, literal);
  return literal > 0 ? candidates == digit : !(candidates & digit);
}

static bool cannot_both_hold(const Claim *claim, int a, int b) {
  if (digit_of(claim, a) != digit_of(claim, b))
    return cell_of(claim, a) == cell_of(claim, b);
  return are_peers(claim, cell_of(claim, a), cell_of(claim, b));
}

/* `side` different variables within one cell, or for one digit within one unit, are all of them. */
static bool covers_cell_or_unit(const Claim *claim, const int *literals) {
  bool positive = true, cell = true, digit = true, row = true, column = true, box = true;
  int first = cell_of(claim, literals[0]);
  for (int i = 0; i < claim->side; i++) {
    int own = cell_of(claim, literals[i]);
    positive &= literals[i] > 0;
    cell &= own == first;
    digit &= digit_of(claim, literals[i]) == digit_of(claim, literals[0]);
    row &= same_row(claim, own, first);
    column &= same_column(claim, own, first);
    box &= same_box(claim, own, first);
  }
  return positive && (cell || (digit && (row || column || box)));
}

bool is_axiom(const Claim *claim, const int *literals, int size) {
  if (size == 1)
    return is_stated_by_puzzle(claim, literals[0]);
  if (size == 2)
    return literals[0] < 0 && literals[1] < 0 && cannot_both_hold(claim, literals[0], literals[1]);
  return size == claim->side && covers_cell_or_unit(claim, literals);
}

bool negates_solution(const Claim *claim, const int *literals, int size) {
  if (size != claim->cells)
    return false;
  for (int cell = 0; cell < size; cell++)
    if (literals[cell] != -(claim->side * cell + claim->solutions[0][cell] + 1))
      return false;
  return true;
}
