/* The rules of a classic puzzle, without their clauses. A group is a set of variables of which
 * exactly one is true: the digits of a cell, or the places of a digit in a unit.
 *
 * The checker's formula (verify/claim_formula.c) states one group after another. Each has a clause
 * "at least one", and then a clause "not both" for each pair of its members. So the number of any
 * clause can be calculated. */
#pragma once

#include "verify/cnf.h"

enum { MOST_SEATS = 4 }; /* a variable is in the groups of its cell, row, column and box */

/* The member of a group at this place. */
typedef struct {
  int group, place;
} Seat;

typedef struct {
  int count, size;        /* of the groups, and of each one */
  int variables, seats;   /* how many variables there are, and how many seats each has */
  int *members;           /* of each group in turn */
  Seat (*of)[MOST_SEATS]; /* by variable */
} Groups;

/* False if memory ran out. They must be freed either way. */
bool groups_lay_out(Groups *groups, const Claim *claim);
void groups_free(Groups *groups);

static inline int member_at(const Groups *groups, int group, int place) {
  return groups->members[group * groups->size + place];
}

/* How many clauses the groups before this one have. */
static inline int clauses_before(const Groups *groups, int group) {
  return group * (1 + groups->size * (groups->size - 1) / 2);
}

static inline int at_least_one_clause(const Groups *groups, int group) {
  return clauses_before(groups, group) + 1;
}

/* Pairs are in the order (0 1), (0 2), ... (1 2), ... */
static inline int not_both_clause(const Groups *groups, Seat seat, int other_place) {
  assert(seat.place != other_place);
  int low = seat.place < other_place ? seat.place : other_place;
  int pairs_with_lower = low * (2 * groups->size - low - 1) / 2;
  return at_least_one_clause(groups, seat.group) + pairs_with_lower + abs(seat.place - other_place);
}
