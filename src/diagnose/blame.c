#include "diagnose/blame.h"

#include "puzzle/breach.h"
#include "puzzle/rule_check.h"

#include <stdlib.h>

void blame_start(Blame *blame, Oracle *oracle, Puzzle puzzle) {
  assert(puzzle.rules.count <= MAX_RULES);
  memset(blame->suspect, 0, puzzle.rules.count);
  memset(blame->in_conflict, 0, puzzle.rules.count);
  memset(blame->redundant, 0, puzzle.rules.count);
  blame->fix_count = 0;
  blame->oracle = oracle;
  blame->puzzle = puzzle;
}

void blame_free(Blame *blame) { RELEASE(blame->posed); }

/* Whether a rule would mean something else without `support`. "All dots are given" forbids a pair
 * that has lost its dot, so leaving out the dot alone would not simply allow more. */
static bool leans_on(const Rule *leaning, const Rule *support) {
  switch (leaning->kind) {
  case RULE_NO_DIFFERENCE:
  case RULE_NO_RATIO:
    return support->kind == RULE_DIFFERENCE || support->kind == RULE_RATIO;
  case RULE_NO_XV:
    return support->kind == RULE_XV;
  case RULE_REGION_SUM:
    return support->kind == RULE_JIGSAW;
  case RULE_MINIMUM:
  case RULE_MAXIMUM:
    return support != leaning && support->kind == leaning->kind;
  default:
    return false;
  }
}

/* It is part of the board, like the rows, and every question keeps it. */
static bool is_board(const Rule *rule) {
  return rule->kind == RULE_NO_BOXES || rule->kind == RULE_EXTRA_CELLS;
}

/* Would leaving it out alone only allow more? */
static bool is_removable(Rules rules, size_t index) {
  for (size_t i = 0; i < rules.count; i++)
    if (leans_on(&rules.items[i], &rules.items[index]))
      return false;
  return !is_board(&rules.items[index]);
}

/* Gives the oracle copies of the board and the chosen rules (NULL for all), except for the one at
 * `but`. Returns the copies, or NULL if memory ran out. */
static Rule *pose_rules(Blame *blame, const bool *chosen, size_t but) {
  Rules all = blame->puzzle.rules;
  Rule *copies = SCRATCH(blame->posed, all.count);
  size_t count = 0;
  for (size_t i = 0; copies && i < all.count; i++)
    if (i != but && (!chosen || chosen[i] || is_board(&all.items[i])))
      copies[count++] = all.items[i];
  if (!copies)
    blame->oracle->stop = STOP_MEMORY;
  blame->oracle->rules = (Rules){copies, count};
  return copies;
}

static int largest_clue(const Rule *rule, int side) {
  int weight = rule->kind == RULE_SUM ? 0 : rule->size;
  for (int i = 0; rule->kind == RULE_SUM && i < rule->size; i++)
    weight += abs(rule->numbers[i]);
  return rule->kind == RULE_SKYSCRAPER ? side : weight * side;
}

static void find_rule_fixes(Blame *blame, size_t index) {
  Oracle *oracle = blame->oracle;
  Puzzle puzzle = blame->puzzle;
  const Rule *written = &puzzle.rules.items[index];
  Rule *copies = has_clue(written) ? pose_rules(blame, NULL, SIZE_MAX) : NULL;
  Breach breach;
  if (!copies)
    return;
  int largest = largest_clue(written, (int)puzzle.grid.shape.side);
  for (int value = written->kind == RULE_CAGE ? 1 : 0; value <= largest; value++) {
    oracle->cut_short |= blame->fix_count == MOST_RULE_FIXES;
    if (oracle->stop || !oracle_has_ration(oracle) || blame->fix_count == MOST_RULE_FIXES)
      return;
    copies[index].value = value;
    if (value != written->value && !rule_fault(&copies[index], puzzle.grid.shape) &&
        !is_breached(puzzle, &copies[index], &breach) && oracle_count(oracle, puzzle.grid, 2) == 1)
      blame->fixes[blame->fix_count++] = (RuleFix){index, value};
  }
}

static bool is_solvable_without(Blame *blame, size_t index) {
  pose_rules(blame, NULL, index);
  uint64_t found = oracle_count(blame->oracle, blame->puzzle.grid, 1);
  return found && found != UNDECIDED;
}

void find_suspect_rules(Blame *blame) {
  Rules rules = blame->puzzle.rules;
  Breach breach;
  const Rule *breached = find_breach(blame->puzzle, &breach) ? breach.rule : NULL;
  for (size_t i = 0; i < rules.count; i++)
    if (is_removable(rules, i) && (!breached || breached == &rules.items[i]))
      blame->suspect[i] = is_solvable_without(blame, i);
  for (size_t i = 0; i < rules.count; i++)
    if (blame->suspect[i])
      find_rule_fixes(blame, i);
  blame->oracle->rules = rules;
}

void find_all_rule_fixes(Blame *blame) {
  for (size_t i = 0; i < blame->puzzle.rules.count; i++)
    find_rule_fixes(blame, i);
  blame->oracle->rules = blame->puzzle.rules;
}

/* Without the rule, the solution has to stay one, and stay alone. */
static bool is_redundant(Blame *blame, size_t index, Grid solution) {
  Oracle *oracle = blame->oracle;
  Grid givens = blame->puzzle.grid;
  return oracle_has_ration(oracle) && pose_rules(blame, NULL, index) &&
         is_solution((Puzzle){givens, oracle->rules}, solution) &&
         oracle_count(oracle, givens, 2) == 1;
}

void find_redundant_rules(Blame *blame, Grid solution) {
  Rules rules = blame->puzzle.rules;
  assert(is_solution(blame->puzzle, solution));
  for (size_t i = 0; i < rules.count; i++) {
    const Rule *rule = &rules.items[i];
    bool cuts_a_line = rule->kind == RULE_JIGSAW && !is_removable(rules, i);
    blame->redundant[i] = !is_board(rule) && !cuts_a_line && is_redundant(blame, i, solution);
  }
  blame->oracle->rules = rules;
}

void assume_rule_conflict(Blame *blame, bool all, const Rule *only) {
  Rules rules = blame->puzzle.rules;
  for (size_t i = 0; i < rules.count; i++) {
    const Rule *rule = &rules.items[i];
    blame->in_conflict[i] = all ? !is_board(rule) : only && (rule == only || leans_on(only, rule));
  }
  pose_rules(blame, blame->in_conflict, SIZE_MAX);
}

/* The rules that lean on it go with it, so that what is left is part of the puzzle. */
static void try_to_drop(Blame *blame, size_t index, Grid givens) {
  Rules rules = blame->puzzle.rules;
  bool rest[MAX_RULES];
  for (size_t i = 0; i < rules.count; i++)
    rest[i] =
        blame->in_conflict[i] && i != index && !leans_on(&rules.items[i], &rules.items[index]);
  if (pose_rules(blame, rest, SIZE_MAX) && !oracle_count(blame->oracle, givens, 1))
    memcpy(blame->in_conflict, rest, rules.count);
}

void shrink_rule_conflict(Blame *blame, Grid givens) {
  Rules rules = blame->puzzle.rules;
  for (size_t i = 0; i < rules.count; i++)
    if (blame->in_conflict[i] && !blame->suspect[i]) /* a suspect is part of every conflict */
      try_to_drop(blame, i, givens);
  blame->oracle->rules = rules;
}
