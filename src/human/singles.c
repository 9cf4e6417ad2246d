#include "human/singles.h"

bool find_last_cell(Deduction *deduction, unsigned form) {
  (void)form;
  const Sheet *sheet = deduction->sheet;
  for (unsigned unit = 0; unit < UNIT_KINDS * sheet->side; unit++) {
    if (!one_digit(sheet->empty[unit]))
      continue;
    unsigned cell = sheet->cell_at[unit][lowest_digit(sheet->empty[unit])];
    if (!sheet->members[cell])
      continue;
    unsigned digit = lowest_digit(sheet->members[cell]);
    conclude_fill(deduction, mark_of(cell, digit));
    tell(deduction, "In %u, only %c is empty, and only %a is missing.", unit, cell, digit);
    return true;
  }
  return false;
}

/* The digits already written that keep this one out of the unit's other empty cells. */
static void cite_blockers(Deduction *deduction, unsigned unit, Mark single) {
  const Sheet *sheet = deduction->sheet;
  for (unsigned cell = 0; deduction->print_digit && cell < sheet->shape.cells; cell++) {
    if (sheet->filled[cell] != digit_bit(single.digit))
      continue;
    bool blocks = false;
    for (Digits left = sheet->empty[unit]; left; left &= left - 1)
      blocks |= see_each_other(sheet, cell, sheet->cell_at[unit][lowest_digit(left)]);
    Mark blocker = mark_of(cell, single.digit);
    if (blocks)
      PUSH(deduction->used, blocker);
  }
}

bool find_hidden_single(Deduction *deduction, unsigned form) {
  (void)form;
  const Sheet *sheet = deduction->sheet;
  unsigned first_of_lines = group_of(sheet, sheet->side, 0);
  unsigned end = deduction->most < SINGLE_IN_A_LINE ? first_of_lines
                                                    : group_of(sheet, UNIT_KINDS * sheet->side, 0);
  for (unsigned group = group_of(sheet, 0, 0); group < end; group++)
    if (one_digit(sheet->members[group])) {
      Mark mark = member_mark(sheet, group, lowest_digit(sheet->members[group]));
      deduction->rating = group < first_of_lines ? SINGLE_IN_A_BOX : SINGLE_IN_A_LINE;
      conclude_fill(deduction, mark);
      cite_blockers(deduction, sheet->unit_of_group[group], mark);
      tell(deduction, "In %u, only %c can hold %a.", sheet->unit_of_group[group], mark.cell,
           mark.digit);
      return true;
    }
  return false;
}

bool find_naked_single(Deduction *deduction, unsigned form) {
  (void)form;
  const Sheet *sheet = deduction->sheet;
  for (unsigned cell = 0; cell < sheet->shape.cells; cell++)
    if (one_digit(sheet->members[cell])) {
      unsigned digit = lowest_digit(sheet->members[cell]);
      conclude_fill(deduction, mark_of(cell, digit));
      tell(deduction, "Every digit but %d is ruled out for %c.", digit, cell);
      return true;
    }
  return false;
}
