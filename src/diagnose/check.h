/* Judging somebody else's answer. Any valid solution is correct. */
#pragma once

#include "puzzle/puzzle.h"

/* The last is for a puzzle or an answer that could not be read. */
typedef enum { JUDGED_CORRECT, JUDGED_INCOMPLETE, JUDGED_WRONG, JUDGED_ERROR } Judgement;

extern const char *const judgement_names[];

/* Unless it is correct, marks the cells in question: those that contradict
 * the puzzle, repeat a digit in a unit or break a rule, or failing that the blank ones. `rules`
 * gets the broken rules in words. */
Judgement check_answer(Puzzle puzzle, Grid answer, bool *marks, Buffer *rules);

/* Appends the marked cells with spaces between. */
void print_marked_cells(Buffer *cells, Shape shape, const bool *marks);

/* A sum over answers: the cells that their puzzles leave blank, and how many of those are right. */
typedef struct {
  uint64_t answers, blanks, right;
} Score;

static inline void add_score(Score *total, Score part) {
  total->answers += part.answers;
  total->blanks += part.blanks;
  total->right += part.right;
}

/* Marks the cells whose digit or pencil marks rule out the solution's, and unmarks the others. */
Score find_mistakes(Grid puzzle, Grid answer, Grid solution, bool *mistakes);
