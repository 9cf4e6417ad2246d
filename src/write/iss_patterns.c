#include "write/iss_patterns.h"

#include "base/base64.h"
#include "write/iss_words.h"

#include <stdio.h>

static const char glyphs[] = "0123456789ABCDEFG"; /* by value */

void print_iss_pattern(Buffer *text, const char *pattern) {
  Base64Writer bits = {.text = text};
  buffer_put(text, '~');
  for (; *pattern; pattern++)
    put_bits(&bits, (uint8_t)*pattern, 8);
  close_base64(&bits);
}

/* One item, with a line for each rectangle of this size in the grid. */
static void print_everywhere(Buffer *text, Puzzle puzzle, const char *pattern, int height,
                             int width) {
  Shape shape = puzzle.grid.shape;
  buffer_print(text, ".Regex");
  print_iss_pattern(text, pattern);
  for (int row = 0; row + height <= shape.rows; row++)
    for (int column = 0; column + width <= shape.columns; column++) {
      buffer_print(text, row || column ? "~" : "");
      for (int i = 0; i < height * width; i++)
        print_iss_cell(text, puzzle, (unsigned)cell_at(shape, row + i / width, column + i % width));
    }
}

static void print_class(Buffer *text, Puzzle puzzle, RuleKind kind, int wanted) {
  Shape shape = puzzle.grid.shape;
  int side = (int)shape.side, low = (side + 1) / 3, size = 0;
  char members[MAX_VARIANT_SIDE + 1] = "", pattern[32];
  for (int value = lowest_value(shape); value <= highest_value(shape); value++)
    if ((kind == RULE_GLOBAL_MOD ? value % 3 : (value > low) + (value > side - low)) == wanted)
      members[size++] = glyphs[value];
  snprintf(pattern, sizeof pattern, ".*[%s].*", members);
  print_everywhere(text, puzzle, pattern, 2, 2);
}

bool spell_as_patterns(Buffer *text, Puzzle puzzle, const Rule *rule) {
  Shape shape = puzzle.grid.shape;
  if (rule->kind == RULE_FLATMATES) {
    char middle = glyphs[(shape.side + 1) / 2], pattern[32];
    snprintf(pattern, sizeof pattern, "([^%c]|1%c|%c%c)*", middle, middle, middle,
             glyphs[shape.side]);
    print_everywhere(text, puzzle, pattern, shape.rows, 1);
    return true;
  }
  bool has_classes = rule->kind == RULE_GLOBAL_ENTROPY || rule->kind == RULE_GLOBAL_MOD;
  for (int wanted = 0; has_classes && wanted < 3; wanted++)
    print_class(text, puzzle, rule->kind, wanted);
  return has_classes;
}
