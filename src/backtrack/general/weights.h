/* Where to guess.
 *
 * Each group is weighed by how often it was to blame, and the search turns to the greatest weight
 * for its size. That is the dom/wdeg rule of Boussemart, Hemery, Lecoutre and Sais (2004). It
 * steers towards the part of the grid that is really stuck, where smallest-first can wander for
 * hours. */
#pragma once

#include "backtrack/general/board.h"
#include "backtrack/general/branch.h"

enum { MAX_FORKS = 96 };

/* The groups that are most worth a guess. A fork is a group with two members. */
typedef struct {
  unsigned heaviest; /* set only if there is no fork */
  unsigned fork_count;
  uint16_t forks[MAX_FORKS]; /* the heaviest forks, in that order */
} Survey;

/* For a board that has failed. */
void blame_groups(Branch *branch, const Board *board);

/* Makes all failures so far count for less. */
void let_failures_fade(Branch *branch);

/* Looks at these groups, which include all that are undecided. It lists up to `most_forks` forks.
 * False if all groups are decided. */
bool survey_groups(const Branch *branch, Board *board, const uint16_t *groups, unsigned count,
                   unsigned most_forks, Survey *survey);
