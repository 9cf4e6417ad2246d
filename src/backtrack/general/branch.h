/* A part of the search that is still to be done. It is plain data, so any thread can take it up. */
#pragma once

#include "backtrack/general/geometry.h"
#include "base/array.h"

typedef enum {
  MOVE_GUESS,    /* placed; the other way is still to be tried */
  MOVE_PLACE,    /* placed; the other way belongs to another branch */
  MOVE_RULE_OUT, /* it failed, or has been searched */
} MoveKind;

typedef struct {
  Candidate candidate;
  MoveKind kind;
  unsigned trail_size; /* before a guess, on the board of the current turn */
} Move;

/* What the search has learned about where to look. */
typedef struct {
  float bump; /* what a failure adds to a weight; it grows, so recent failures weigh more */
  uint64_t failures, solutions;
  unsigned guesses_since_failure;
  /* The size of the trail at the first guess, and its recent average where boards failed. */
  float trail_at_start, trail_at_failure;
} Experience;

/* Zeroed is ready for branch_start. */
typedef struct {
  ARRAY(Move) moves;    /* from the puzzle to where the search stands */
  ARRAY(float) weights; /* of the groups */
  Experience experience;
} Branch;

/* Makes it the whole search. False if memory ran out. */
bool branch_start(Branch *branch, const Geometry *geometry);
void branch_free(Branch *branch);

/* How many placements come before its first guess, or SIZE_MAX without one. The fewer, the larger
 * the part that a split would hand over. */
size_t branch_depth(const Branch *branch);

/* Hands the other way of the first guess over to `other`. False if memory ran out. */
bool branch_split(Branch *branch, Branch *other);
