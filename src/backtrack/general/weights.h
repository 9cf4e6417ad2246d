/* Where the failures are.
 *
 * Each group is weighed by how often it was to blame, and the search turns to the greatest weight
 * for its size. That is the dom/wdeg rule of Boussemart, Hemery, Lecoutre and Sais (2004). It
 * steers towards the part of the grid that is really stuck, where smallest-first can wander for
 * hours. */
#pragma once

#include "backtrack/general/board.h"
#include "backtrack/general/branch.h"

enum { MAX_FORKS = 24 };

typedef struct {
  unsigned heaviest; /* set only if there is no fork */
  unsigned fork_count;
  uint16_t forks[MAX_FORKS]; /* the heaviest groups with two members, in that order */
} Survey;

/* For a board that has failed. */
void blame_groups(Branch *branch, const Board *board);

/* Makes all failures so far count for less. */
void let_failures_fade(Branch *branch);

/* Looks at these groups, which include all that are undecided. False if there is none such. */
bool survey_groups(const Branch *branch, Board *board, const uint16_t *groups, unsigned count,
                   bool find_forks, Survey *survey);
