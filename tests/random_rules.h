/* Seeded variant rules, for the tests of everything that takes them. */
#pragma once

#include "base/random.h"
#include "puzzle/puzzle.h"

/* A random rule that makes sense on the shape, and is true of some grids. */
Rule random_rule(Random *random, RuleKind kind, Shape shape);

/* Fills `grid` with a random full grid, and `rules` with up to `most` that are true of it. Returns
 * how many, which is 0 only if no rule of the kind was found to fit. Kinds without cells seldom do.
 */
size_t random_true_rules(Random *random, RuleKind kind, Grid grid, Rule *rules, size_t most);

/* Cuts a full grid into cages along a snake, so that many sums can be derived. */
size_t cut_into_cages(Random *random, Grid grid, Rule *rules);

/* Tries every way to fill the open cells, and holds each full grid to the rule check. */
uint64_t count_by_brute_force(Puzzle puzzle);
