#include "human/chains.h"

/* A longer chain is rated higher: up to 6 facts add nothing to the rating of its kind, up to 8 add
 * 0.1, up to 10 add 0.2, and so on. */
static const unsigned most_facts[] = {6,  8,  10,  14,  18,  26,  34,  50,
                                      66, 98, 130, 194, 258, 386, 514, UINT16_MAX};

static int tenths_for(unsigned facts) {
  int tenths = 0;
  while (most_facts[tenths] < facts)
    tenths++;
  return tenths;
}

static void tell_chain(Deduction *deduction, const Supposition *chain) {
  const Sheet *sheet = deduction->sheet;
  Mark start = chain->facts->mark;
  const char *lead = " Then ";
  tell(deduction, "Suppose that %c is %d.", start.cell, start.digit);
  for (const Fact *fact = chain->facts + 1; fact < chain->facts + chain->count; fact++) {
    if (fact->is_used)
      cite(deduction, fact->mark.cell, digit_bit(fact->mark.digit));
    if (!fact->is_used || !fact->holds)
      continue;
    tell(deduction, lead);
    if (fact->group < sheet->shape.cells)
      tell(deduction, "%c can only be %d", fact->mark.cell, fact->mark.digit);
    else
      tell(deduction, "the %d of %u must be in %c", fact->mark.digit,
           sheet->unit_of_group[fact->group], fact->mark.cell);
    lead = ", then ";
  }
  tell(deduction, *lead == ',' ? ". That leaves " : " That leaves ");
  if (chain->emptied < sheet->shape.cells)
    tell(deduction, "no digit for %c", chain->emptied);
  else
    tell(deduction, "no place for the %d of %u", member_mark(sheet, chain->emptied, 0).digit,
         sheet->unit_of_group[chain->emptied]);
  tell(deduction, ", so %R.");
}

/* If a candidate leads to no contradiction, then neither do the candidates that follow from it, and
 * those need not be tried. */
static void note_harmless(const Supposition *chain, Digits *harmless) {
  for (uint32_t i = 0; chain->is_complete && !chain->size && i < chain->count; i++)
    if (chain->facts[i].holds)
      harmless[chain->facts[i].mark.cell] |= digit_bit(chain->facts[i].mark.digit);
}

/* Finds the candidate with the shortest chain, and returns the tenths that its length adds to the
 * rating. -1 if no chain adds `room` or less. */
static int find_best(Deduction *deduction, Supposition *chain, int room, Mark *best) {
  unsigned cells = deduction->sheet->shape.cells;
  Digits harmless[MAX_CELLS];
  int tenths = -1;
  assert(room < (int)COUNT_OF(most_facts));
  memset(harmless, 0, cells * sizeof *harmless);
  for (unsigned i = 0; i < cells && room >= 0; i++) {
    unsigned cell = (deduction->first_cell + i) % cells;
    if (i % 128 == 127 && meter_poll(deduction->meter))
      return -1;
    for (Digits left = deduction->sheet->members[cell]; (left &= ~harmless[cell]) && room >= 0;
         left &= left - 1) {
      if (!suppose(chain, mark_of(cell, lowest_digit(left)), most_facts[room])) {
        note_harmless(chain, harmless);
        continue;
      }
      *best = chain->facts->mark;
      tenths = tenths_for(chain->size);
      room = deduction->rating + tenths <= deduction->ample ? -1 : tenths - 1;
    }
  }
  return tenths;
}

bool find_chain(Deduction *deduction, unsigned form) {
  int room = deduction->most - deduction->rating, longest = (int)COUNT_OF(most_facts) - 1;
  Supposition chain;
  Mark best = {0, 0};
  if (!supposition_start(&chain, deduction->sheet, form, deduction->chain_memory))
    return false;
  int tenths = find_best(deduction, &chain, room < longest ? room : longest, &best);
  if (tenths < 0)
    return false;
  deduction->rating += tenths;
  conclude_remove(deduction, best.cell, digit_bit(best.digit));
  if (deduction->print_digit && suppose(&chain, best, most_facts[tenths]))
    tell_chain(deduction, &chain);
  return true;
}
