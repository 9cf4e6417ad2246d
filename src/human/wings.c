#include "human/wings.h"

/* The wings must share just one digit, and their other two must be the pivot's. */
static bool use_wing(Deduction *deduction, unsigned pivot, unsigned first, unsigned second) {
  const Digits *members = deduction->sheet->members;
  assert(has_two(members[first]) && has_two(members[second]));
  Digits shared = members[first] & members[second];
  if (!one_digit(shared) || (members[pivot] | shared) != (members[first] | members[second]))
    return false;
  unsigned digit = lowest_digit(shared), holders[] = {first, second, pivot};
  if (!conclude_remove_from_peers(deduction, digit, holders, members[pivot] & shared ? 3 : 2))
    return false;
  for (unsigned i = 0; i < COUNT_OF(holders); i++)
    cite(deduction, holders[i], ~(Digits)0);
  tell(deduction,
       "%c is %O. If it is %d, then %c is %d; if it is %d, then %c is %d. In every case, %R.",
       pivot, members[pivot], lowest_digit(members[first] ^ shared), first, digit,
       lowest_digit(members[second] ^ shared), second, digit);
  return true;
}

bool find_wing(Deduction *deduction, unsigned form) {
  const Sheet *sheet = deduction->sheet;
  unsigned pairs[MAX_CELLS], pair_count = 0;
  for (unsigned cell = 0; cell < sheet->shape.cells; cell++) {
    pairs[pair_count] = cell;
    pair_count += has_two(sheet->members[cell]);
  }
  for (unsigned pivot = 0; pivot < sheet->shape.cells; pivot++) {
    Digits digits = sheet->members[pivot];
    unsigned wings[UNIT_KINDS * MAX_SIDE], count = 0;
    if (!has_two(form == 2 ? digits : digits & (digits - 1)))
      continue;
    for (unsigned i = 0; i < pair_count; i++) {
      Digits common = sheet->members[pairs[i]] & digits;
      if ((form == 2 ? one_digit(common) : has_two(common)) &&
          see_each_other(sheet, pivot, pairs[i]))
        wings[count++] = pairs[i];
    }
    for (unsigned i = 0; i < count; i++)
      for (unsigned j = 0; j < i; j++)
        if (use_wing(deduction, pivot, wings[j], wings[i]))
          return true;
  }
  return false;
}
