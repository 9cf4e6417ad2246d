/* A sum with a coefficient for every cell of the grid, so that sums can be added to each other. */
#pragma once

#include "base/array.h"
#include "puzzle/rules/primitives.h"

/* Zeroed, it says that 0 = 0. */
typedef struct {
  int total;
  int coefficients[MAX_VARIANT_CELLS]; /* by cell */
} Equation;

typedef ARRAY(Equation) Equations;

static inline int sum_of_digits(unsigned digits) {
  int sum = 0;
  for (; digits; digits &= digits - 1)
    sum += __builtin_ctz(digits) + 1;
  return sum;
}

/* Adds a sum, or with `sign` -1 takes it away. */
static inline void add_sum(Equation *equation, const Primitive *sum, int sign) {
  assert(sum->kind == PRIMITIVE_SUM);
  for (int i = 0; i < sum->size; i++)
    equation->coefficients[sum->cells[i]] += sign * sum->data[i];
  equation->total += sign * sum->total;
}

/* A killer cage reduces to "different cells" and then "their sum". Does one start here? A wrong
 * answer only costs time. */
static inline bool is_cage_at(const Primitives *primitives, size_t index) {
  const Primitive *first = &primitives->items[index];
  return first->kind == PRIMITIVE_DIFFERENT && index + 1 < primitives->count &&
         first[1].kind == PRIMITIVE_SUM && first[1].size == first->size;
}
