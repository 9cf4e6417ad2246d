#include "commands/convert/converted.h"

#include "puzzle/rule_check.h"
#include "run/chunks.h"
#include "run/read_back.h"

#include <assert.h>

const char wrong_solution_beside[] =
    "the solution beside this puzzle does not solve it, and is left out";

static void take_solution(Converted *converted, const Chunk *answers, const Entry *entry) {
  const Entry *answer = answers ? answer_for(answers, entry->index) : NULL;
  if (!answer || answer->is_placeholder || entry->shape.extra_cells) /* no answer shows those */
    return;
  Grid beside = {entry->shape, chunk_grid(answers, answer).cells};
  converted->has_damaged_solution = !same_size(answer->shape, entry->shape);
  converted->has_wrong_solution =
      converted->has_damaged_solution || !is_solution(converted->puzzle, beside);
  if (!converted->has_wrong_solution)
    converted->solution = beside;
}

Converted convert_entry(const Worker *worker, const Entry *entry) {
  if (entry->problem.size)
    return (Converted){.problem = chunk_text(worker->chunk, entry->problem)};
  Converted converted = {.puzzle = puzzle_of(worker, entry), .symbols = entry->symbols};
  converted.symbols.pencil_marks = has_pencil_marks(converted.puzzle.grid);
  take_solution(&converted, worker->chunk->answers, entry);
  return converted;
}

void print_box_caveat(Buffer *text, const Settings *settings, const Converted *converted) {
  Shape shape = converted->puzzle.grid.shape;
  if (!settings->box.side && is_classic(converted->puzzle) && has_unusual_boxes(shape))
    buffer_printf(text, "this format does not state the boxes; read it back with --box %ux%u",
                  shape.box_height, shape.box_width);
}

void print_symbols_caveat(Buffer *text, const Settings *settings, const Converted *converted) {
  Symbols symbols = converted->symbols;
  if (settings->symbols[0] || symbols_read_back(converted->puzzle.grid, symbols))
    return;
  if (symbols.alphabet)
    buffer_printf(text, "these givens do not show their alphabet; read it back with --symbols %.*s",
                  (int)converted->puzzle.grid.shape.side, symbols.alphabet);
  else
    buffer_printf(text, "these givens do not show that they count from %u%s", symbols.first_number,
                  symbols.first_number ? "; read it back with --symbols numbers" : "");
}

const char *why_no_blank(const Converted *converted) {
  return blank_is_a_digit(converted->symbols, converted->puzzle.grid.shape)
             ? "--blank is one of this puzzle's digits"
             : NULL;
}

const char *why_no_line(const Converted *converted) {
  if (converted->symbols.pencil_marks && !is_9x9(converted->puzzle.grid.shape))
    return "this format cannot hold pencil marks at this size; iss and html can";
  return why_no_blank(converted);
}

void move_converted(Converted *converted, const Symmetry *symmetry, Digits *puzzle,
                    Digits *solution) {
  Shape shape = converted->puzzle.grid.shape;
  assert(is_classic(converted->puzzle)); /* a symmetry would not move its rules */
  apply_symmetry(symmetry, (Grid){shape, puzzle}, converted->puzzle.grid);
  converted->puzzle.grid.cells = puzzle;
  if (converted->solution.cells) {
    apply_symmetry(symmetry, (Grid){shape, solution}, converted->solution);
    converted->solution.cells = solution;
  }
  converted->symmetry = symmetry;
}

void record_converted(Record *record, Page *page, const Entry *entry, const void *result) {
  const Converted *converted = result;
  record_number(record, "index", entry->index);
  record_text(record, "file", page->chunk.file);
  record_number(record, "line", entry->line);
  record_puzzle(record, "puzzle", converted->puzzle.grid, converted->symbols);
  record_grid(record, "solution", converted->solution, converted->symbols);
  record_text(record, "reason", converted->problem);
  record_rules_and_givens(record, converted->puzzle);
}
