#include "backtrack/general/lookahead.h"

/* What a lost candidate is worth, by what it leaves of its group. New forks count most, since they
 * lead to further inference. A decided group is no longer anybody's problem. */
static inline float worth(Digits members) {
  static const float by_size[] = {0, 0.1F, 2, 0.5F, 0.15F, 0.03F};
  unsigned size = 1;
  for (unsigned i = 2; i < COUNT_OF(by_size); i++) { /* the portable build has no popcount */
    members &= members - 1;
    size += members != 0;
  }
  return by_size[size];
}

static float gain_since(const Board *board, unsigned trail_size) {
  float in_cells = 0, in_units = 0;
  for (unsigned at = trail_size; at < board->trail_size; at++) {
    Candidate gone = board->trail[at];
    const Site *site = &board->geometry->sites[gone.cell];
    in_cells += worth(board->members[gone.cell]);
    for (unsigned i = 0; i < UNITS_OF_A_CELL; i++)
      in_units += worth(board->members[site->first_group[i] + gone.digit]);
  }
  return 1 + 2 * in_cells + in_units / 2;
}

Trial try_fork(Inference *inference, unsigned group) {
  Board *board = &inference->board;
  unsigned trail_size = board->trail_size;
  Digits members = board->members[group];
  Candidate ways[2] = {first_member(board, group),
                       member_of(board->geometry, group, lowest_digit(members & (members - 1)))};
  float gain = 1;
  for (unsigned i = 0; i < 2; i++) {
    board_place(board, ways[i]);
    if (!infer_cheaply(inference))
      return (Trial){.fails = true, .way = ways[i]};
    gain *= gain_since(board, trail_size);
    inference_undo(inference, trail_size);
  }
  return (Trial){.way = ways[0], .gain = gain};
}
