#include "read/entries/solutions.h"

#include "read/entries/held.h"
#include "read/entries/make.h"
#include "read/entries/output.h"
#include "read/entries/values.h"

static Grid probed_grid(const Reader *reader, size_t index) {
  return chunk_grid(&reader->probe, chunk_entry(&reader->probe, index));
}

/* A damaged grid beside a full one is the puzzle, and the full one must not stand in for it. */
static size_t find_puzzle(const Reader *reader) {
  size_t best = 0;
  for (size_t i = 1; i < chunk_size(&reader->probe); i++) {
    Grid grid = probed_grid(reader, i), other = probed_grid(reader, best);
    if (is_full(other) ? !is_full(grid) : !other.cells && grid.cells && !is_full(grid))
      best = i;
  }
  return best;
}

static bool are_different(Grid one, Grid other) {
  return !one.cells || !other.cells || !same_shape(one.shape, other.shape) ||
         !grid_equal(one, other);
}

void pick_puzzle_of_line(Reader *reader) {
  Found *found = &reader->found;
  const Chunk *grids = &reader->probe;
  size_t chosen = find_puzzle(reader), answer = chosen;
  Grid puzzle = probed_grid(reader, chosen);
  for (size_t i = 0; i < chunk_size(grids); i++) {
    Grid other = probed_grid(reader, i);
    if (i == chosen)
      continue;
    if (puzzle.cells && count_givens(puzzle) && other.cells && !is_full(other) &&
        !builds_on(other, puzzle)) {
      add_error(reader, &found->puzzle, reader->block.last - 1,
                "two puzzles on one line; give each its own, or name the column in a header line");
      return;
    }
    if (answer != chosen && reader->options.scores_answers &&
        are_different(probed_grid(reader, answer), other))
      hand_over_fault(reader, found->line,
                      "several grids on this line could be the answer; name the columns in a "
                      "header, and choose one with --answer-column");
    answer = answer == chosen ? i : answer;
  }
  chunk_copy(&found->puzzle, grids, chunk_entry(grids, chosen));
  if (answer != chosen && !reader->options.answer_name)
    chunk_copy(&found->answer, grids, chunk_entry(grids, answer));
}

/* "Solution:" and "Solved", but not "No solution", "2 solutions" or "Solved in 3 ms". */
static bool heads_solution(Piece text) {
  enum { LONGEST_HEADING = 24 };
  return piece_count_if(text, is_alphanumeric) <= LONGEST_HEADING &&
         (piece_has(text, "solution") || piece_has(text, "solved") || piece_has(text, "answer") ||
          piece_has(text, "output")) &&
         !piece_has(text, "unsolved") && !piece_has(text, "solutions") &&
         !piece_has(text, "uniq") && !piece_has(text, " in ") && !piece_has(text, "no s");
}

/* qqwing prints a bare solution under its puzzle, and only then a report that shows what it was. */
static bool is_report_of_qqwing(Piece text) {
  return piece_begins(text, "Number of Givens: ") || piece_begins(text, "1. Round: ") ||
         piece_begins(text, "The solution to the puzzle is ") || piece_begins(text, "Time: ") ||
         (piece_begins(text, "There are ") && piece_has(text, " solutions to the puzzle"));
}

static bool holds_solution_of_last(const Reader *reader) {
  const Entry *held = held_puzzle(reader);
  if (!held || !is_9x9(held->shape) || !reader->last_cells[0])
    return false;
  Grid last = {SHAPE_9X9, (void *)reader->last_cells},
       grid = chunk_grid(&reader->held.puzzle, held);
  Overlap overlap = overlap_of(last, grid);
  return is_full(grid) && !is_full(last) && overlap.kept == overlap.givens;
}

void note_heading(Reader *reader, Piece text) {
  if (!piece_begins(text, "```"))
    reader->is_under_solution = text.size < 80 && text.size > 5 && heads_solution(text);
  if (!reader->remarks.in_paragraph && is_report_of_qqwing(text) && holds_solution_of_last(reader))
    reader->holds = false;
}

bool take_as_solution(Reader *reader, Piece label) {
  const Chunk *found = &reader->found.puzzle;
  const Entry *entry = first_entry(found), *held = held_puzzle(reader);
  bool is_headed =
      piece_count_if(label, is_letter) ? heads_solution(label) : reader->is_under_solution;
  if (!is_headed || !entry || !is_full(chunk_grid(found, entry)) || !reader->holds ||
      (held && is_full(chunk_grid(&reader->held.puzzle, held))))
    return false;
  if (!chunk_size(&reader->held.answer))
    chunk_copy(&reader->held.answer, found, entry);
  return true;
}

bool take_tree_as_solution(Reader *reader, Node *root) {
  const Block *block = &reader->block;
  Piece label = window_piece(window_of(reader), block->start, block->first);
  if (root->kind != NODE_LIST || !reader->holds ||
      !(reader->is_under_solution || heads_solution(label)))
    return false;
  start_found(reader, block->start, block->start);
  return read_value(reader, root, (Reading){0}, &reader->found.puzzle) &&
         take_as_solution(reader, label);
}
