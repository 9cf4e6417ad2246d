#include "read/formats/fpuzzles/custom_lines.h"

#include <stdlib.h>

Rule nabner_line(Shape shape) {
  Rule line = {.kind = RULE_PAIRS, .value = 1, .label = "nabner line"};
  for (int a = 0; a < (int)shape.side; a++)
    for (int b = 0; b < (int)shape.side; b++)
      line.numbers[MAX_VARIANT_SIDE * a + b] = (int8_t)(abs(a - b) > 1);
  return line;
}

/* Without cells if the cell is in none. */
static Rule region_of(Puzzle puzzle, int cell) {
  Shape shape = puzzle.grid.shape;
  Rule box = {0};
  for (size_t i = 0; i < puzzle.rules.count; i++)
    if (puzzle.rules.items[i].kind == RULE_JIGSAW && rule_has_cell(&puzzle.rules.items[i], cell))
      return puzzle.rules.items[i];
  for (unsigned other = 0; other < shape.cells && has_boxes(puzzle); other++)
    if (box_of_cell(shape, other) == box_of_cell(shape, (unsigned)cell))
      box.cells[box.size++] = (uint16_t)other;
  return box;
}

bool add_box_indexer(FpuzzlesParser *parser, int cell) {
  Rule region = region_of(draft_puzzle(parser->draft), cell);
  int own = 0;
  while (own < region.size && region.cells[own] != cell)
    own++;
  for (int place = 0; place < region.size; place++) {
    Rule pair = {RULE_PAIRS, 2, 0, .cells = {(uint16_t)cell, region.cells[place]},
                 .label = "box indexer"};
    for (int a = 0; a < region.size; a++)
      for (int b = 0; b < region.size; b++)
        pair.numbers[MAX_VARIANT_SIDE * a + b] = (int8_t)((a == place) == (b == own));
    if (place != own && !fpuzzles_add(parser, &pair))
      return false;
  }
  return true;
}
