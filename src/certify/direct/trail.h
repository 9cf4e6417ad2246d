/* Unit propagation that remembers why each literal became true. On the groups, that is placing
 * singles and striking out their peers. Any further clause is stored, and has two watched literals
 * as in a SAT solver. */
#pragma once

#include "base/array.h"
#include "certify/direct/groups.h"
#include "puzzle/grid.h"

typedef enum { NO_REASON, BY_PAIR, BY_GROUP, BY_STORED } ReasonKind;

/* The clause that forced a literal, or that is all false. */
typedef struct {
  ReasonKind kind;
  int index;   /* the number of a "not both" clause, a group, or an index into `stored` */
  int pair[2]; /* the literals of a "not both" clause */
} Reason;

typedef struct {
  int number;
  int start, size; /* in `stored_literals`. The first two are watched. */
  int next[2];     /* for each of those, the next clause that watches it, or 0 */
} Stored;

typedef struct {
  Reason reason; /* NO_REASON for a guess, or a unit clause */
  int level;     /* how many guesses were open */
} Cause;

typedef struct {
  Groups groups;
  Digits *open;     /* by group: the places whose members are not false */
  bool *is_true;    /* by literal, from -variables to variables */
  int *first_watch; /* by literal */
  Cause *causes;    /* by variable, while it has a value */
  int *literals;    /* the true ones, in the order in which they became so */
  int size, propagated, level;
  ARRAY(Stored) stored; /* from index 1 */
  ARRAY(int) stored_literals;
} Trail;

/* The trail must be zeroed. False if memory ran out. It must be freed either way. */
bool trail_start(Trail *trail, const Claim *claim);
void trail_free(Trail *trail);

void trail_assign(Trail *trail, int literal, Reason reason);

/* Returns a conflict, or NO_REASON. */
Reason trail_propagate(Trail *trail);

/* Takes back all literals of higher levels. */
void trail_return_to(Trail *trail, int level);

/* Stores a clause of two literals or more. Gives NO_REASON if memory ran out. */
Reason trail_store(Trail *trail, List clause, int number);
