/* The part of an explanation that is about rules: which cannot stand together, and which clue was
 * mistyped. Its questions are about the puzzle with a rule left out or changed. */
#pragma once

#include "diagnose/oracle.h"
#include "puzzle/rules/rules.h"

enum { MOST_RULE_FIXES = 256 };

/* Another clue for a rule, with which the puzzle is unique. */
typedef struct {
  size_t rule;
  int value;
} RuleFix;

/* Zeroed is ready for blame_start. */
typedef struct {
  bool suspect[MAX_RULES];     /* removing it makes the puzzle solvable */
  bool in_conflict[MAX_RULES]; /* with the givens of the conflict, these cannot stand together */
  RuleFix fixes[MOST_RULE_FIXES];
  size_t fix_count;

  Oracle *oracle;
  Puzzle puzzle;
  Buffer posed; /* the oracle's rules */
} Blame;

void blame_start(Blame *blame, Oracle *oracle, Puzzle puzzle);
void blame_free(Blame *blame);

/* For a puzzle without a solution: the suspects, and their fixes. */
void find_suspect_rules(Blame *blame);

/* For one with several. */
void find_all_rule_fixes(Blame *blame);

/* The oracle gets the rules of a first conflict: all of them, or else `only`, which may be NULL. */
void assume_rule_conflict(Blame *blame, bool all, const Rule *only);

/* Drops each rule of that conflict that the rest and the givens can do without. */
void shrink_rule_conflict(Blame *blame, Grid givens);
