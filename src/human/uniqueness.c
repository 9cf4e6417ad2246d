#include "human/uniqueness.h"

/* Four cells in two rows, two columns and two boxes, which can all hold the same two digits. If
 * they held only those, swapping the digits would give a second solution. The first two cells,
 * called the floor, have no other candidates. So one of the last two, the roof, must hold another
 * digit. */
typedef struct {
  unsigned cells[4];
  Digits pair;
} Rectangle;

static bool explain_rectangle(Deduction *deduction, const Rectangle *at) {
  for (unsigned i = 0; i < 4; i++)
    cite(deduction, at->cells[i], at->pair);
  tell(deduction,
       "If %c, %c, %c and %c held only %D, those could be swapped for a second solution. ",
       at->cells[0], at->cells[1], at->cells[2], at->cells[3], at->pair);
  return true;
}

/* Two arguments in a unit that has both cells of the roof. If one of the pair's digits fits nowhere
 * else there, the other digit can go from the roof. And if the roof has just two other digits, it
 * acts as one cell with those, which can be half of a naked pair. */
static bool use_roof(Deduction *deduction, const Rectangle *at, UnitKind kind) {
  const Sheet *sheet = deduction->sheet;
  unsigned unit = sheet->unit_of[at->cells[2]][kind];
  Digits roof = digit_bit(sheet->position_of[at->cells[2]][kind]) |
                digit_bit(sheet->position_of[at->cells[3]][kind]);
  Digits extras = (sheet->members[at->cells[2]] | sheet->members[at->cells[3]]) & ~at->pair;
  for (Digits left = at->pair; left; left &= left - 1) {
    unsigned sure = lowest_digit(left), other = lowest_digit(at->pair ^ digit_bit(sure));
    if (places_of(sheet, unit, sure) == roof &&
        conclude_remove(deduction, group_of(sheet, unit, other), roof)) {
      explain_rectangle(deduction, at);
      tell(deduction, "In %u, one of %P holds the %d, so %R.", unit, unit, roof, sure);
      return true;
    }
  }
  for (unsigned i = 0; has_two(extras) && i < sheet->side; i++) {
    unsigned partner = sheet->cell_at[unit][i];
    bool any = false;
    for (Digits left = sheet->members[partner] == extras ? extras : 0; left; left &= left - 1)
      any |= conclude_remove(deduction, group_of(sheet, unit, lowest_digit(left)),
                             ~(roof | digit_bit(i)));
    if (any) {
      deduction->rating++;
      cite(deduction, partner, extras);
      explain_rectangle(deduction, at);
      tell(deduction, "So one of %P is %O, and with %c uses both up: %R.", unit, roof, extras,
           partner);
      return true;
    }
  }
  return false;
}

static bool use_rectangle(Deduction *deduction, const Rectangle *at) {
  const Sheet *sheet = deduction->sheet;
  const unsigned *roof = at->cells + 2;
  assert(has_two(at->pair) && sheet->members[at->cells[1]] == at->pair);
  Digits first = sheet->members[roof[0]] ^ at->pair, second = sheet->members[roof[1]] ^ at->pair;
  if ((first | second) & at->pair || !(first | second))
    return false;
  if (!first || !second) {
    conclude_remove(deduction, first ? roof[0] : roof[1], at->pair);
    explain_rectangle(deduction, at);
    tell(deduction, "So %R.");
    return true;
  }
  if (one_digit(first | second) &&
      conclude_remove_from_peers(deduction, lowest_digit(first), roof, 2)) {
    explain_rectangle(deduction, at);
    tell(deduction, "So %c or %c is %d, and %R.", roof[0], roof[1], lowest_digit(first));
    return true;
  }
  for (UnitKind kind = BOX; kind < UNIT_KINDS; kind++)
    if (sheet->unit_of[roof[0]][kind] == sheet->unit_of[roof[1]][kind] &&
        use_roof(deduction, at, kind))
      return true;
  return false;
}

/* Takes two cells of a line as the floor, and looks for a roof in each parallel line. */
static bool try_floor(Deduction *deduction, UnitKind kind, unsigned a, unsigned b) {
  const Sheet *sheet = deduction->sheet;
  for (unsigned line = kind * sheet->side; line < (kind + 1) * sheet->side; line++) {
    unsigned c = sheet->cell_at[line][sheet->position_of[a][kind]],
             d = sheet->cell_at[line][sheet->position_of[b][kind]];
    bool along = sheet->unit_of[a][BOX] == sheet->unit_of[b][BOX];
    bool across = sheet->unit_of[a][BOX] == sheet->unit_of[c][BOX];
    if (c != a && along != across &&
        use_rectangle(deduction, &(Rectangle){{a, b, c, d}, sheet->members[a]}))
      return true;
  }
  return false;
}

bool find_unique_rectangle(Deduction *deduction, unsigned form) {
  (void)form;
  const Sheet *sheet = deduction->sheet;
  for (unsigned a = 0; a < sheet->shape.cells; a++)
    for (UnitKind kind = ROW; kind <= COLUMN && has_two(sheet->members[a]); kind++)
      for (unsigned i = sheet->position_of[a][kind] + 1U; i < sheet->side; i++) {
        unsigned b = sheet->cell_at[sheet->unit_of[a][kind]][i];
        if (sheet->members[b] == sheet->members[a] && try_floor(deduction, kind, a, b))
          return true;
      }
  return false;
}

/* Would every group that is open have just two members without this candidate? */
static bool is_grave_without(const Sheet *sheet, Mark mark) {
  for (unsigned group = 0; group < (UNIT_KINDS + 1) * sheet->shape.cells; group++) {
    Digits members = sheet->members[group];
    for (Digits left = members; left; left &= left - 1) {
      Mark member = member_mark(sheet, group, lowest_digit(left));
      if (member.cell == mark.cell && member.digit == mark.digit)
        members ^= left & -left;
    }
    if (sheet->members[group] && !has_two(members))
      return false;
  }
  return true;
}

/* The bivalue universal grave: a sheet on which every open group has two members has no solution
 * or several. So if just one candidate keeps the sheet from being that, it is right. */
bool find_grave(Deduction *deduction, unsigned form) {
  (void)form;
  const Sheet *sheet = deduction->sheet;
  unsigned odd = 0, count = 0;
  for (unsigned cell = 0; cell < sheet->shape.cells; cell++)
    if (sheet->members[cell] && !has_two(sheet->members[cell])) {
      odd = cell;
      count++;
    }
  for (Digits left = count == 1 ? sheet->members[odd] : 0; left; left &= left - 1) {
    unsigned digit = lowest_digit(left);
    if (!is_grave_without(sheet, mark_of(odd, digit)))
      continue;
    conclude_fill(deduction, mark_of(odd, digit));
    cite(deduction, odd, ~(Digits)0);
    tell(deduction,
         "Without %a in %c, every open cell would have two digits, and every digit two places in "
         "each unit. Solutions would then come in pairs, so %c is %d.",
         digit, odd, odd, digit);
    return true;
  }
  return false;
}
