/* Which variable says that a cell holds a digit. satdoku writes `plain_variable`, and also reads
 * the numbering that courses teach. */
#pragma once

#include "encode/formula.h"

#include <assert.h>

/* Cells and digits count from 0. A cell's digits have consecutive variables. */
typedef int Numbering(Shape shape, unsigned cell, unsigned digit);

enum { MAX_DECIMAL_SIDE = 9 };

/* Row, column and digit written side by side: r4c7=2 is 472. Numbers such as 470 mean nothing. */
static inline int decimal_variable(Shape shape, unsigned cell, unsigned digit) {
  assert(shape.side <= MAX_DECIMAL_SIDE);
  return (int)(100 * (cell / shape.side + 1) + 10 * (cell % shape.side + 1) + digit + 1);
}

static inline int last_variable(Numbering *numbering, Shape shape) {
  return numbering(shape, shape.cells - 1U, shape.side - 1U);
}
