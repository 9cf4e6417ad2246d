#include "puzzle/extra_cells.h"

#include <assert.h>

static_assert(sizeof(CellGroup) <= sizeof((Rule){0}.numbers), "a rule has room for a group");

/* Nothing after the name is copied, since rules are compared as bytes. */
Rule rule_of_group(CellGroup group) {
  Rule rule = {.kind = RULE_EXTRA_CELLS};
  memcpy(rule.numbers, &group, offsetof(CellGroup, name) + strlen(group.name));
  return rule;
}

CellGroup group_of_rule(const Rule *rule) {
  assert(rule->kind == RULE_EXTRA_CELLS);
  CellGroup group;
  memcpy(&group, rule->numbers, sizeof group);
  return group;
}

CellGroup group_named(Rules rules, const char *name, size_t size) {
  for (size_t i = 0; i < rules.count; i++) {
    if (rules.items[i].kind != RULE_EXTRA_CELLS)
      continue;
    CellGroup group = group_of_rule(&rules.items[i]);
    if (strlen(group.name) == size && !memcmp(group.name, name, size))
      return group;
  }
  return (CellGroup){0};
}

CellGroup group_of_cell(Puzzle puzzle, int cell) {
  Shape shape = puzzle.grid.shape;
  CellGroup group = {.count = (int)grid_cells(shape), .columns = shape.columns};
  for (size_t i = 0; cell >= group.first + group.count && i < puzzle.rules.count; i++)
    if (puzzle.rules.items[i].kind == RULE_EXTRA_CELLS)
      group = group_of_rule(&puzzle.rules.items[i]);
  assert(cell >= group.first && cell < group.first + group.count);
  return group;
}

int cell_moved(Puzzle puzzle, int cell, int down, int right) {
  CellGroup group = group_of_cell(puzzle, cell);
  if (!group.first) {
    Place place = place_of(puzzle.grid.shape, (unsigned)cell);
    return cell_at(puzzle.grid.shape, place.row + down, place.column + right);
  }
  int column = (cell - group.first) % group.columns + right;
  int moved = cell + down * group.columns + right;
  bool is_inside = moved >= group.first && moved < group.first + group.count;
  return is_inside && column >= 0 && column < group.columns ? moved : NO_CELL;
}

bool cells_touch(Puzzle puzzle, int a, int b) {
  int first = a < b ? a : b, second = a < b ? b : a;
  return cell_moved(puzzle, first, 0, 1) == second || cell_moved(puzzle, first, 1, 0) == second;
}

void print_cell_of(Buffer *text, Puzzle puzzle, unsigned cell) {
  CellGroup group = group_of_cell(puzzle, (int)cell);
  if (!group.first)
    print_cell(text, puzzle.grid.shape, cell);
  else if (group.count == 1)
    buffer_printf(text, "V%s", group.name);
  else
    buffer_printf(text, "V%s%d", group.name, (int)cell - group.first + 1);
}
