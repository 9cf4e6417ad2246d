#include "axioms.h"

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

static bool all_positive(const int *literals, int size) {
  for (int i = 0; i < size; i++)
    if (literals[i] < 0)
      return false;
  return true;
}

/* The clause has `side` different variables. If all are of one cell, they are all of its digits. */
static bool covers_cell(const Claim *claim, const int *literals) {
  for (int i = 1; i < claim->side; i++)
    if (cell_of(claim, literals[i]) != cell_of(claim, literals[0]))
      return false;
  return true;
}

/* Likewise, if all are of one digit within one unit, they are all of that digit's places there. */
static bool covers_unit(const Claim *claim, const int *literals,
                        bool (*same_unit)(const Claim *, int, int)) {
  for (int i = 1; i < claim->side; i++) {
    if (digit_of(claim, literals[i]) != digit_of(claim, literals[0]))
      return false;
    if (!same_unit(claim, cell_of(claim, literals[i]), cell_of(claim, literals[0])))
      return false;
  }
  return true;
}

bool is_axiom(const Claim *claim, const int *literals, int size) {
  if (size == 1)
    return is_stated_by_puzzle(claim, literals[0]);
  if (size == 2)
    return literals[0] < 0 && literals[1] < 0 && cannot_both_hold(claim, literals[0], literals[1]);
  if (size != claim->side || !all_positive(literals, size))
    return false;
  return covers_cell(claim, literals) || covers_unit(claim, literals, same_row) ||
         covers_unit(claim, literals, same_column) || covers_unit(claim, literals, same_box);
}

bool negates_solution(const Claim *claim, const int *literals, int size) {
  assert(claim->solutions.size == claim->cells);
  if (size != claim->cells)
    return false;
  for (int cell = 0; cell < size; cell++)
    if (literals[cell] != -(claim->side * cell + claim->solutions.items[cell] + 1))
      return false;
  return true;
}
