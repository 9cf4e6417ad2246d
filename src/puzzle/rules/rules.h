/* What can be asked of any rule: its name, whether it makes sense, whether a full grid obeys it,
 * and which primitives it comes down to. The answers come from a table with a RuleType for each
 * kind. */
#pragma once

#include "puzzle/rules/primitives.h"

/* So that no puzzle can make the engines' tables explode. */
enum { MAX_RULES = 5000, MAX_RULE_VALUE = 1000000, MAX_RULES_WEIGHT = 100000 };
enum { MAX_AUTOMATA_SIZE = 10000000 };

enum { MAX_NESTING = 16 }; /* groups within groups, as a text states them */

const char *rule_name(RuleKind kind);

/* A RULE_OR or a RULE_AND that points to these parts. */
Rule group_of(RuleKind kind, Rules parts);

/* Has one of the rules a part of this kind, at any depth? */
bool has_part(Rules rules, RuleKind kind);

/* Is none of its cells an extra one? */
bool is_on_grid(const Rule *rule, Shape shape);

/* Why a rule makes no sense on a grid of this shape, or NULL. The readers ask this of every rule,
 * so that the code after them can rely on it. */
const char *rule_fault(const Rule *rule, Shape shape);

/* About how many primitives a rule becomes: one for each cell, or more where a cell is compared
 * with many others. A puzzle's rules together weigh at most MAX_RULES_WEIGHT. */
size_t rule_weight(const Rule *rule, Shape shape);

/* Some rules have an automaton that can be of any size. This gives its states and arcs times the
 * cells that it reads, of which a puzzle has at most MAX_AUTOMATA_SIZE. It returns what is wrong
 * with the automaton, or NULL. The readers ask this after rule_fault. */
const char *measure_automaton(const Rule *rule, Shape shape, size_t *size);

/* Is a rule true of a full grid? The grid must have no repeat in a house. */
bool rule_holds(Puzzle puzzle, const Rule *rule, Grid grid);

typedef enum { REDUCED_ANEW, REDUCED_BEFORE, REDUCED_NO_MEMORY } Reduced;

/* Makes `primitives` those of a puzzle, unless they are already. */
Reduced reduce_rules(Primitives *primitives, Puzzle puzzle);

/* Makes `primitives` those of one of a puzzle's rules. False if memory ran out. */
bool reduce_one_rule(Primitives *primitives, Puzzle puzzle, const Rule *rule);
