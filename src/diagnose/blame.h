/* The part of an explanation that is about rules: which cannot stand together, which clue was
 * mistyped, and which rule is not needed. Each finding is the answer to "how many solutions does
 * the puzzle have with this rule left out, or changed?". */
#pragma once

#include "base/array.h"
#include "diagnose/oracle.h"
#include "puzzle/rules/rules.h"

enum { MOST_RULE_FIXES = 256 };

/* Another clue for a rule, with which the puzzle is unique. */
typedef struct {
  size_t rule;
  int value;
} RuleFix;

/* Zeroed is ready for blame_start. The flags are for the puzzle's rules, in their order. */
typedef struct {
  bool suspect[MAX_RULES];     /* removing it makes the puzzle solvable */
  bool in_conflict[MAX_RULES]; /* with the givens of the conflict, these cannot stand together */
  bool redundant[MAX_RULES];   /* removing it leaves the puzzle unique */
  RuleFix fixes[MOST_RULE_FIXES];
  size_t fix_count;

  Oracle *oracle;
  Puzzle puzzle;
  ARRAY(Rule) posed; /* the oracle's rules */
} Blame;

void blame_start(Blame *blame, Oracle *oracle, Puzzle puzzle);
void blame_free(Blame *blame);

/* For a puzzle without a solution: the suspects, and their fixes. */
void find_suspect_rules(Blame *blame);

/* For one with several. */
void find_all_rule_fixes(Blame *blame);

/* For one with just this solution. */
void find_redundant_rules(Blame *blame, Grid solution);

/* Starts the conflict as all rules, or else as `only`, which may be NULL. The oracle gets them. */
void assume_rule_conflict(Blame *blame, bool all, const Rule *only);

/* Drops each rule of that conflict that the rest and the givens can do without. */
void shrink_rule_conflict(Blame *blame, Grid givens);
