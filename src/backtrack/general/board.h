/* The candidates that are left, and a trail of those that were ruled out, for taking that back.
 *
 * The board itself knows one inference: when a group is down to one member, that is placed. Solvers
 * call it a naked single in a cell's group, and a hidden single in a unit's. */
#pragma once

#include "backtrack/general/geometry.h"

#include <assert.h>

typedef struct {
  const Geometry *geometry;
  Digits members[MAX_GROUPS]; /* a bit for each digit, or each position */
  Candidate *trail;           /* the caller's, with room for every candidate and one more */
  unsigned trail_size;
  uint64_t ticks; /* the work done so far; see base/budget.h */

  bool failed;
  unsigned blamed_count;
  uint16_t blamed[MAX_GROUPS]; /* the groups that are behind the failure */

  unsigned forced_count;
  uint16_t forced[2 * MAX_GROUPS + 1]; /* groups that came down to one member, or none */
} Board;

void board_load(Board *board, const Geometry *geometry, Grid candidates);

static inline bool is_candidate(const Board *board, Candidate candidate) {
  return board->members[candidate.cell] >> candidate.digit & 1;
}

/* Has the group exactly two members? Without a branch, which would be hard to predict. */
static inline bool is_fork(const Board *board, unsigned group) {
  Digits rest = board->members[group] & (board->members[group] - 1);
  return (rest != 0) & !several_digits(rest);
}

static inline Candidate first_member(const Board *board, unsigned group) {
  return member_of(board->geometry, group, lowest_digit(board->members[group]));
}

/* Each of these takes a candidate that is still there. */
void board_rule_out(Board *board, Candidate candidate);
void board_place(Board *board, Candidate candidate);

/* Rules out those of a group's members that are at these digits or positions. */
void board_remove(Board *board, unsigned group, Digits members);

/* Fails the board, and names one of the groups that are to blame. */
static inline void board_fail(Board *board, unsigned group) {
  board->failed = true;
  board->blamed[board->blamed_count++] = (uint16_t)group;
}

/* Places what is forced, until nothing is or the board fails. Returns how many groups it went
 * through, which are still at the start of `forced`. */
unsigned board_settle(Board *board);

/* Back to when the trail had this size, and the board was settled. */
void board_undo(Board *board, unsigned trail_size);
