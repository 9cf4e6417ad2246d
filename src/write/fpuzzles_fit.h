/* How a puzzle's rules go into the keys of f-puzzles. */
#pragma once

#include "puzzle/puzzle.h"

/* The kind of rule that it is written as, and reads back as. */
RuleKind kind_in_fpuzzles(Puzzle puzzle, const Rule *rule);

/* For a kind that has a key: does that mean this very rule, beside the puzzle's other rules? */
bool fits_its_key(Puzzle puzzle, const Rule *rule);

/* The digits that the grid and the rules of the kind RULE_DIGITS leave a cell. */
Digits allowed_digits(Puzzle puzzle, unsigned cell);

/* From an outside clue to its first cell. */
Place step_of_clue(Shape shape, const Rule *rule);
