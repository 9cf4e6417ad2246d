#include "diagnose/blame.h"

#include "puzzle/breach.h"

#include <stdlib.h>

void blame_start(Blame *blame, Oracle *oracle, Puzzle puzzle) {
  assert(puzzle.rules.count <= MAX_RULES);
  memset(blame->suspect, 0, puzzle.rules.count);
  memset(blame->in_conflict, 0, puzzle.rules.count);
  blame->fix_count = 0;
  blame->oracle = oracle;
  blame->puzzle = puzzle;
}

void blame_free(Blame *blame) { buffer_free(&blame->posed); }

/* Would leaving it out only allow more? Not so for a dot where all dots are given. The others are
 * taken for part of the board, like its rows. */
static bool is_removable(Rules rules, size_t index) {
  RuleKind kind = rules.items[index].kind;
  switch (kind) {
  case RULE_NO_BOXES:
    return false;
  case RULE_JIGSAW:
    return !has_rule(rules, RULE_REGION_SUM);
  case RULE_DIFFERENCE:
  case RULE_RATIO:
    return !has_rule(rules, RULE_NO_DIFFERENCE) && !has_rule(rules, RULE_NO_RATIO);
  case RULE_XV:
    return !has_rule(rules, RULE_NO_XV);
  case RULE_MINIMUM:
  case RULE_MAXIMUM:
    return !has_rule((Rules){rules.items, index}, kind) &&
           !has_rule((Rules){rules.items + index + 1, rules.count - index - 1}, kind);
  default:
    return true;
  }
}

/* Gives the oracle copies of the chosen rules (NULL for all) but one, and of the board's. Returns
 * them, or NULL if memory ran out. */
static Rule *pose_rules(Blame *blame, const bool *chosen, size_t but) {
  Rules all = blame->puzzle.rules;
  Rule *copies = buffer_array(&blame->posed, all.count + 1, sizeof *copies);
  size_t count = 0;
  for (size_t i = 0; copies && i < all.count; i++)
    if (i != but && (!chosen || chosen[i] || !is_removable(all, i)))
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
    if (value != written->value && !is_breached(puzzle, &copies[index], &breach) &&
        oracle_count(oracle, puzzle.grid, 2) == 1)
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

void assume_rule_conflict(Blame *blame, bool all, const Rule *only) {
  Rules rules = blame->puzzle.rules;
  for (size_t i = 0; i < rules.count; i++)
    blame->in_conflict[i] = (all && is_removable(rules, i)) || only == &rules.items[i];
  pose_rules(blame, blame->in_conflict, SIZE_MAX);
}

/* A suspect is part of every conflict. */
void shrink_rule_conflict(Blame *blame, Grid givens) {
  Rules rules = blame->puzzle.rules;
  for (size_t i = 0; i < rules.count; i++)
    if (blame->in_conflict[i] && !blame->suspect[i] && is_removable(rules, i)) {
      pose_rules(blame, blame->in_conflict, i);
      blame->in_conflict[i] = oracle_count(blame->oracle, givens, 1) != 0;
    }
  blame->oracle->rules = rules;
}
