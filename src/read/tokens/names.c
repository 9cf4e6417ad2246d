#include "read/tokens/names.h"

static bool matches(Piece name, bool (*test)(Piece, const char *), const char *const *words) {
  for (; *words; words++)
    if (test(name, *words))
      return true;
  return false;
}

NameKind classify_name(Piece name) {
  static const char *const puzzles[] = {"puzzle",   "puzzles",   "quiz",    "quizzes",
                                        "question", "questions", "problem", NULL};
  static const char *const grids[] = {"sudoku", "board",   "grid", "givens",
                                      "input",  "mission", NULL};
  static const char *const hints[] = {"puzzle", "quiz",  "question", "problem",
                                      "sudoku", "board", "grid",     "initial",
                                      "start",  "given", "unsolved", NULL};
  static const char *const solutions[] = {"solution", "answer", "solved",  "target",
                                          "output",   "label",  "predict", NULL};
  if (matches(name, piece_is, puzzles))
    return NAME_PUZZLE;
  if (matches(name, piece_is, grids))
    return NAME_GRID;
  if (matches(name, piece_has, solutions) && !piece_has(name, "unsolved"))
    return NAME_SOLUTION;
  return matches(name, piece_has, hints) ? NAME_HINTS_AT_PUZZLE : NAME_OTHER;
}
