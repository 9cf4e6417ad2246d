#include "backtrack/general/lookahead.h"

/* Each candidate that is gone counts. One that leaves a new fork behind counts more, since forks
 * lead to further inference. */
enum { WORTH_OF_CANDIDATE = 1, WORTH_OF_FORK_IN_UNIT = 1, WORTH_OF_FORK_IN_CELL = 2 };

static float gain_since(const Board *board, unsigned trail_size) {
  unsigned gain = 0;
  for (unsigned at = trail_size; at < board->trail_size; at++) {
    Candidate gone = board->trail[at];
    const Site *site = &board->geometry->sites[gone.cell];
    gain += WORTH_OF_CANDIDATE;
    gain += WORTH_OF_FORK_IN_CELL * is_fork(board, gone.cell);
    for (unsigned i = 0; i < UNITS_OF_A_CELL; i++)
      gain += WORTH_OF_FORK_IN_UNIT * is_fork(board, site->first_group[i] + gone.digit);
  }
  return (float)gain;
}

static uint32_t decided_forks(const Board *board, const Survey *survey) {
  uint32_t decided = 0;
  for (unsigned i = 0; i < survey->fork_count && i < FORKS_COMPARED; i++)
    decided |= (uint32_t)!several_digits(board->members[survey->forks[i]]) << i;
  return decided;
}

Trial try_fork(Board *board, const Survey *survey, unsigned index) {
  unsigned group = survey->forks[index], trail_size = board->trail_size;
  assert(is_fork(board, group) && !board->forced_count);
  Digits members = board->members[group];
  Candidate ways[2] = {first_member(board, group),
                       member_of(board->geometry, group, lowest_digit(members & (members - 1)))};
  Trial trial = {.way = ways[0], .score = 1, .outdone = UINT32_MAX};
  for (unsigned i = 0; i < 2; i++) {
    board_place(board, ways[i]);
    board_settle(board);
    if (board->failed)
      return (Trial){.fails = true, .way = ways[i]};
    trial.score *= gain_since(board, trail_size);
    trial.outdone &= decided_forks(board, survey);
    board_undo(board, trail_size);
  }
  return trial;
}
