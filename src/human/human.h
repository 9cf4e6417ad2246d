/* Solving as a person would, on the scale of Nicolas Juillerat's Sudoku Explainer 1.2.1: at each
 * step, the easiest technique that makes progress. It is for classic puzzles with exactly one
 * solution. */
#pragma once

#include "base/budget.h"
#include "human/print_digit.h"
#include "puzzle/grid.h"

/* Those of the Sudoku Exchange puzzle bank. */
typedef enum { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_DIABOLICAL, LEVELS } Level;

extern const char *const level_names[];

/* Ratings are in tenths: 26 is 2.6. */
Level level_of(int rating);
int highest_rating_of(Level level);

/* The least rating of a step for which no technique is known. */
enum { TRIAL_AND_ERROR_RATING = 90 };

/* The easiest first, and NULL after the last. A technique is a place in this list. */
extern const char *const technique_names[];

/* The ratings of a technique's steps lie between these. A chain has no highest, but INT_MAX. */
int lowest_rating_by(unsigned technique);
int highest_rating_by(unsigned technique);

typedef struct {
  int rating;            /* of the hardest step; 0 for a full grid */
  const char *technique; /* of that step, such as "pointing"; NULL for a full grid */
  bool at_least;         /* the techniques ran out, or passed the ceiling: it is a lower bound */
} Rating;

/* For each cell: the digit that a step writes there, and the candidates that it removes. */
typedef struct {
  Rating rating;
  Digits places[MAX_CELLS], removes[MAX_CELLS];
  Digits uses[MAX_CELLS]; /* the candidates that its reasoning rests on */
  bool needs_candidates;  /* a person has to see pencil marks to follow it */
} Step;

typedef struct Human Human;

/* NULL if memory ran out. */
Human *human_open(void);
void human_close(Human *human);

/* Gives up, with a lower bound, once the rating is known to be above `ceiling`; INT_MAX for never.
 * Only the budget's clock and cancel flag count. */
Stop rate_puzzle(Human *human, Grid puzzle, int ceiling, const Budget *budget, Rating *rating);

/* The hardest step that rate_puzzle took, even if it then gave up. The candidates stay as it left
 * them. */
Rating human_hardest_step(const Human *human);

/* Starts a walk through the puzzle, a step at a time. The solution has to outlast the walk. It is
 * only used where every technique has failed. */
void human_start(Human *human, Grid puzzle, Grid solution);

bool human_is_done(const Human *human);

/* Whether some candidate is gone that the filled cells do not account for. */
bool human_has_marks(const Human *human);

/* Before the next step: a cell's candidates, and whether its digit has been written in. */
Digits human_candidates(const Human *human, unsigned cell);
bool human_has_filled(const Human *human, unsigned cell);

/* Finds the next step, and appends its sentence to `text`. Nothing changes until it is taken. */
Stop human_find_step(Human *human, const Budget *budget, Step *step, Buffer *text,
                     PrintDigit *print_digit, const void *context);
void human_take_step(Human *human, const Step *step);

/* One cell's part of a step. A digit that it places has to be the solution's. */
void human_change_cell(Human *human, unsigned cell, Digits places, Digits removes);
