#include "certify/direct/groups.h"

static void take_seat(Groups *groups, int variable, int which, Seat seat) {
  groups->members[seat.group * groups->size + seat.place] = variable;
  groups->of[variable][which] = seat;
}

bool groups_lay_out(Groups *groups, const Claim *claim) {
  int side = claim->side, units = claim_units(claim);
  *groups = (Groups){.count = claim->cells + units * side,
                     .size = side,
                     .variables = claim->cells * side,
                     .seats = 1 + units / side};
  groups->members = malloc((size_t)groups->count * (size_t)side * sizeof *groups->members);
  groups->of = malloc(((size_t)groups->variables + 1) * sizeof *groups->of);
  if (!groups->members || !groups->of)
    return false;
  for (int cell = 0; cell < claim->cells; cell++)
    for (int digit = 0; digit < side; digit++)
      take_seat(groups, cnf_digit(claim, cell, digit), 0, (Seat){cell, digit});
  for (int unit = 0; unit < units; unit++)
    for (int place = 0; place < side; place++) {
      int cell = cell_of_unit(claim, unit, place), which = 1 + unit / side;
      for (int digit = 0; digit < side; digit++)
        take_seat(groups, cnf_digit(claim, cell, digit), which,
                  (Seat){claim->cells + unit * side + digit, place});
    }
  return true;
}

void groups_free(Groups *groups) {
  free(groups->members);
  free(groups->of);
}
