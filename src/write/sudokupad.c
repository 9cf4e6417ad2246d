#include "write/sudokupad.h"

#include "base/escape.h"
#include "puzzle/rule_words.h"
#include "puzzle/rules/rules.h"
#include "write/fpuzzles.h"
#include "write/fpuzzles_fit.h"
#include "write/lz_packing.h"

void print_why_unplayable(Buffer *why, Puzzle puzzle) {
  Shape shape = puzzle.grid.shape;
  if (!is_classic_shape(shape) || shape.side > MAX_VARIANT_SIDE) {
    buffer_print(why, "a SudokuPad link is for square grids up to 16x16, with the digits from 1 "
                      "and no extra cells");
    return;
  }
  for (size_t i = 0; i < puzzle.rules.count; i++)
    if (!fits_fpuzzles(puzzle, &puzzle.rules.items[i])) {
      buffer_printf(why,
                    "a SudokuPad link cannot carry this puzzle's rule \"%s\"; iss and html can",
                    rule_name(puzzle.rules.items[i].kind));
      return;
    }
  for (unsigned cell = 0; cell < shape.cells && !why->size; cell++)
    if (!grid_get(puzzle.grid, cell))
      buffer_print(why, "a SudokuPad link cannot carry a cell without any candidate");
}

static void print_digits(Buffer *out, const char *key, Digits digits) {
  buffer_printf(out, "\"%s\":[", key);
  for (; digits; digits &= digits - 1)
    buffer_printf(out, "%u%s", lowest_digit(digits) + 1, several_digits(digits) ? "," : "],");
}

/* Does a cell allow fewer digits than a player can see from its given, disc or square? */
static bool needs_small_digits(Puzzle puzzle, unsigned cell) {
  Digits digits = grid_get(puzzle.grid, cell);
  bool is_narrowed = digits != all_digits(puzzle.grid.shape);
  for (const Rule *rule = puzzle.rules.items; rule < puzzle.rules.items + puzzle.rules.count;
       rule++)
    is_narrowed |= rule->kind == RULE_DIGITS && rule_has_cell(rule, (int)cell) &&
                   !is_parity(puzzle.grid.shape, (Digits)rule->value);
  return is_narrowed && !one_digit(digits);
}

static void print_region(Buffer *out, Puzzle puzzle, unsigned cell) {
  unsigned region = 0;
  if (has_boxes(puzzle)) {
    if (has_unusual_boxes(puzzle.grid.shape))
      buffer_printf(out, "\"region\":%u,", box_of_cell(puzzle.grid.shape, cell));
    return;
  }
  for (const Rule *rule = puzzle.rules.items; rule < puzzle.rules.items + puzzle.rules.count;
       rule++) {
    if (rule->kind == RULE_JIGSAW && rule_has_cell(rule, (int)cell)) {
      buffer_printf(out, "\"region\":%u,", region);
      return;
    }
    region += rule->kind == RULE_JIGSAW;
  }
  buffer_print(out, "\"region\":null,");
}

/* Each key and item is written with a comma, and the last gives it up. */
static void close_with(Buffer *out, const char *closing) {
  out->size -= out->size && out->data[out->size - 1] == ',';
  buffer_print(out, closing);
}

/* SudokuPad shows only a player's pencil marks, so the allowed digits are written as those too. */
static void print_grid_cell(Buffer *out, Puzzle puzzle, unsigned cell) {
  Digits digits = grid_get(puzzle.grid, cell);
  buffer_put(out, '{');
  if (one_digit(digits))
    buffer_printf(out, "\"value\":%u,\"given\":true,", lowest_digit(digits) + 1);
  if (needs_small_digits(puzzle, cell)) {
    print_digits(out, "givenPencilMarks", allowed_digits(puzzle, cell));
    print_digits(out, "centerPencilMarks", allowed_digits(puzzle, cell));
  }
  print_region(out, puzzle, cell);
  close_with(out, "},");
}

static void print_cells(Buffer *out, Puzzle puzzle) {
  unsigned side = puzzle.grid.shape.side;
  buffer_print(out, ",\"grid\":[");
  for (unsigned row = 0; row < side; row++) {
    buffer_put(out, '[');
    for (unsigned column = 0; column < side; column++)
      print_grid_cell(out, puzzle, row * side + column);
    close_with(out, "],");
  }
  close_with(out, "]");
}

static void print_solution(Buffer *out, Grid solution) {
  buffer_print(out, ",\"solution\":[");
  for (unsigned cell = 0; cell < solution.shape.cells; cell++)
    buffer_printf(out, "%u,", lowest_digit(grid_get(solution, cell)) + 1);
  close_with(out, "]");
}

static void print_text(Buffer *out, const char *key, const char *text) {
  if (!*text)
    return;
  buffer_printf(out, ",\"%s\":", key);
  print_json_string(out, text);
}

/* On a line of its own, unless the text has it already. */
static void add_sentence(Buffer *text, RuleKind kind, int value) {
  Buffer sentence = {0};
  print_rule_in_words(&sentence, kind, value);
  if (!strstr(buffer_string(text), buffer_string(&sentence)))
    buffer_printf(text, "%s%s", text->size ? "\n" : "", buffer_string(&sentence));
  text->failed |= sentence.failed;
  buffer_free(&sentence);
}

/* Odd and even are drawn even on a given, but other allowed digits are not. */
static bool shows_allowed_digits(Puzzle puzzle, const Rule *rule) {
  for (int i = 0; i < rule->size; i++)
    if (needs_small_digits(puzzle, rule->cells[i]))
      return true;
  return is_parity(puzzle.grid.shape, (Digits)rule->value);
}

/* The setter's own words come first. */
static void print_rules_in_words(Buffer *out, const Playable *playable) {
  Puzzle puzzle = playable->puzzle;
  Buffer text = {0};
  buffer_print(&text, playable->rules_text);
  if (!text.size && has_boxes(puzzle))
    buffer_print(&text, CLASSIC_RULES_IN_WORDS);
  for (const Rule *rule = puzzle.rules.items; rule < puzzle.rules.items + puzzle.rules.count;
       rule++)
    if (rule->kind != RULE_DIGITS || shows_allowed_digits(puzzle, rule))
      add_sentence(&text, kind_in_fpuzzles(puzzle, rule), rule->value);
  if (has_pencil_marks(puzzle.grid))
    add_sentence(&text, RULE_DIGITS, 0);
  print_text(out, "ruleset", buffer_string(&text));
  out->failed |= text.failed;
  buffer_free(&text);
}

void print_sudokupad_link(Buffer *out, const Playable *playable) {
  Buffer json = {0};
  buffer_printf(&json, "{\"size\":%u", playable->puzzle.grid.shape.side);
  print_text(&json, "title", playable->title);
  print_text(&json, "author", playable->author);
  print_rules_in_words(&json, playable);
  print_cells(&json, playable->puzzle);
  print_fpuzzles_rules(&json, playable->puzzle);
  if (playable->solution.cells)
    print_solution(&json, playable->solution);
  buffer_put(&json, '}');
  buffer_print(out, "https://sudokupad.app/fpuzzles");
  print_lz_string(out, buffer_string(&json));
  out->failed |= json.failed;
  buffer_free(&json);
}
