/* A puzzle is a grid of candidates and a list of rules. Classic Sudoku is a square with no rules.
 *
 * Code that makes a changed copy of a puzzle must carry the rules over (see with_grid). Code that
 * caches tables must not take two puzzles of one shape for alike (see CacheKey). */
#pragma once

#include "puzzle/grid.h"
#include "puzzle/rule.h"

/* The puzzles of a batch share their rules, and their grids follow each other in memory. So a batch
 * is passed as its first puzzle, and puzzle_at gives the others. */
typedef struct {
  Grid grid;
  Rules rules;
} Puzzle;

static inline Puzzle classic_puzzle(Grid grid) { return (Puzzle){.grid = grid}; }

static inline bool is_classic(Puzzle puzzle) {
  return !puzzle.rules.count && is_classic_shape(puzzle.grid.shape);
}

static inline bool is_classic_9x9(Puzzle puzzle) {
  return !puzzle.rules.count && is_9x9(puzzle.grid.shape);
}

/* False for a jigsaw. Also where no boxes fit, as on a prime side: those are one cell high. */
static inline bool has_boxes(Puzzle puzzle) {
  return puzzle.grid.shape.box_height > 1 && !has_rule(puzzle.rules, RULE_NO_BOXES);
}

/* Other candidates under the same rules. */
static inline Puzzle with_grid(Puzzle puzzle, Grid grid) { return (Puzzle){grid, puzzle.rules}; }

static inline Puzzle puzzle_at(Puzzle first, size_t index) {
  return with_grid(first, grid_at(first.grid, index));
}

/* What a cache of tables was made for. Zeroed, it matches nothing. */
typedef struct {
  Shape classic_shape;
} CacheKey;

/* Only classic puzzles share tables: the rules of another may be gone when the next one comes. */
static inline CacheKey cache_key(Puzzle puzzle) {
  return is_classic(puzzle) ? (CacheKey){puzzle.grid.shape} : (CacheKey){0};
}

static inline bool is_cached(CacheKey key, Puzzle puzzle) {
  return is_classic(puzzle) && same_shape(key.classic_shape, puzzle.grid.shape);
}
