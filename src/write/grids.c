#include "write/grids.h"

#include "puzzle/rules/rules.h"

#include <assert.h>

static char blank_of(Symbols symbols) { return (char)(symbols.blank ? symbols.blank : '.'); }

static void print_value(Buffer *text, Symbols symbols, Digits digits) {
  if (one_digit(digits))
    print_symbol(text, symbols, lowest_digit(digits));
  else
    buffer_put(text, blank_of(symbols));
}

static void print_packed(Buffer *text, Grid grid, Symbols symbols, unsigned first, unsigned count) {
  char *out = buffer_extend(text, count);
  for (unsigned i = 0; out && i < count; i++) {
    Digits digits = grid_get(grid, first + i);
    out[i] = (char)(one_digit(digits) ? symbols.alphabet[lowest_digit(digits)] : blank_of(symbols));
  }
}

static void print_cells(Buffer *text, Grid grid, Symbols symbols, unsigned first, unsigned count,
                        bool spaced) {
  assert(first + count <= grid.shape.cells);
  if (symbols.alphabet && !spaced) {
    print_packed(text, grid, symbols, first, count);
    return;
  }
  for (unsigned i = 0; i < count; i++) {
    if (i)
      buffer_put(text, ' ');
    print_value(text, symbols, grid_get(grid, first + i));
  }
}

/* The fast path, with a table from a cell's Digits to its symbol. The table holds each symbol XOR a
 * dot, so that all the entries that are left at 0 give a dot. */
static void print_classic(Buffer *text, const uint16_t *cells) {
  static const char symbols[512] = {
      [1] = '1' ^ '.',  [2] = '2' ^ '.',  [4] = '3' ^ '.',   [8] = '4' ^ '.',  [16] = '5' ^ '.',
      [32] = '6' ^ '.', [64] = '7' ^ '.', [128] = '8' ^ '.', [256] = '9' ^ '.'};
  char *out = buffer_extend(text, 81);
  if (!out)
    return;
#pragma GCC unroll 81
  for (unsigned i = 0; i < 81; i++)
    out[i] = (char)(symbols[cells[i] % 512] ^ '.');
}

void print_line(Buffer *text, Grid grid, Symbols symbols) {
  if (is_9x9(grid.shape) && symbols.alphabet == from_one && !symbols.blank)
    print_classic(text, grid.cells);
  else
    print_cells(text, grid, symbols, 0, grid_cells(grid.shape), false);
}

void print_puzzle(Buffer *text, Grid puzzle, Symbols symbols) {
  if (!symbols.pencil_marks) {
    print_line(text, puzzle, symbols);
    return;
  }
  for (unsigned cell = 0; cell < grid_cells(puzzle.shape); cell++)
    for (unsigned digit = 0; digit < puzzle.shape.side; digit++)
      print_value(text, symbols, grid_get(puzzle, cell) & digit_bit(digit));
}

/* The gaps of a samurai are spaces. */
static void print_row_with_gaps(Buffer *text, Grid grid, Symbols symbols, int row, bool spaced) {
  size_t spaces = 0;
  for (int column = 0; column < grid.shape.columns; column++, spaces += spaced) {
    int cell = cell_at(grid.shape, row, column);
    if (cell == NO_CELL) {
      spaces++;
      continue;
    }
    buffer_repeat(text, " ", spaces);
    spaces = 0;
    print_value(text, symbols, grid_get(grid, (unsigned)cell));
  }
}

void print_rows(Buffer *text, Grid grid, Symbols symbols, bool spaced) {
  for (unsigned row = 0; row < grid.shape.rows; row++) {
    if (is_samurai(grid.shape))
      print_row_with_gaps(text, grid, symbols, (int)row, spaced);
    else
      print_cells(text, grid, symbols, row * grid.shape.columns, grid.shape.columns, spaced);
    buffer_put(text, '\n');
  }
}

void find_regions(Puzzle puzzle, int *regions) {
  Shape shape = puzzle.grid.shape;
  bool boxed = has_boxes(puzzle);
  for (unsigned cell = 0; cell < grid_cells(shape); cell++)
    regions[cell] = boxed ? (int)box_of_cell(shape, cell) : 0;
  for (size_t i = 0; !boxed && i < puzzle.rules.count; i++) {
    const Rule *rule = &puzzle.rules.items[i];
    for (int j = 0; rule->kind == RULE_JIGSAW && j < rule->size; j++)
      regions[rule->cells[j]] = (int)i + 1;
  }
}

/* A wall stands between two cells of different regions. The frame leaves room between two rows or
 * columns only if there is a wall somewhere between them. */
typedef struct {
  Shape shape;
  int regions[MAX_CELLS];
  bool above_row[MAX_SIDE + 1], left_of_column[MAX_SIDE + 1];
} Walls;

static int region_at(const Walls *walls, int row, int column) {
  int cell = cell_at(walls->shape, row, column);
  return cell == NO_CELL ? -1 : walls->regions[cell];
}

static bool has_wall_above(const Walls *walls, int row, int column) {
  return region_at(walls, row, column) != region_at(walls, row - 1, column);
}

static bool has_wall_left(const Walls *walls, int row, int column) {
  return region_at(walls, row, column) != region_at(walls, row, column - 1);
}

static void find_walls(Walls *walls, Puzzle puzzle) {
  walls->shape = puzzle.grid.shape;
  find_regions(puzzle, walls->regions);
  for (int row = 0; row <= walls->shape.rows; row++)
    for (int column = 0; column <= walls->shape.columns; column++) {
      walls->above_row[row] |= has_wall_above(walls, row, column);
      walls->left_of_column[column] |= has_wall_left(walls, row, column);
    }
}

static void print_walls_above(Buffer *text, const Walls *walls, int row, size_t cell_width) {
  /* By the walls that meet: 1 from above, 2 from below, 4 from the left, 8 from the right. */
  static const char *const joints[] = {" ", "│", "│", "│", "─", "┘", "┐", "┤",
                                       "─", "└", "┌", "├", "─", "┴", "┬", "┼"};
  for (int column = 0; column <= walls->shape.columns; column++) {
    bool right = has_wall_above(walls, row, column);
    int joint = has_wall_left(walls, row - 1, column) + 2 * has_wall_left(walls, row, column) +
                4 * has_wall_above(walls, row, column - 1) + 8 * right;
    if (walls->left_of_column[column])
      buffer_print(text, joints[joint]);
    if (column < walls->shape.columns)
      buffer_repeat(text, right ? "─" : " ", cell_width);
  }
  buffer_put(text, '\n');
}

static void print_boxed_cell(Buffer *text, Symbols symbols, Digits digits, Emphasis emphasis,
                             bool colour) {
  static const char *const around[2][3][2] = {
      {{" ", " "}, {"[", "]"}, {"<", ">"}},
      {{" \033[36m", "\033[0m "}, {" \033[1m", "\033[0m "}, {"\033[1;31m<", ">\033[0m"}},
  };
  if (!symbols.alphabet && (!one_digit(digits) || lowest_digit(digits) + symbols.first_number < 10))
    buffer_put(text, ' ');
  buffer_print(text, around[colour][emphasis][0]);
  print_value(text, symbols, digits);
  buffer_print(text, around[colour][emphasis][1]);
}

void print_boxed(Buffer *text, Puzzle shown, Symbols symbols, const Emphasis *emphasis,
                 bool colour) {
  Walls walls = {0};
  find_walls(&walls, shown);
  for (int row = 0; row < walls.shape.rows; row++) {
    if (walls.above_row[row])
      print_walls_above(text, &walls, row, symbol_width(symbols) + 2);
    for (int column = 0; column <= walls.shape.columns; column++) {
      int cell = cell_at(walls.shape, row, column);
      if (walls.left_of_column[column])
        buffer_print(text, has_wall_left(&walls, row, column) ? "│" : " ");
      if (cell != NO_CELL)
        print_boxed_cell(text, symbols, grid_get(shown.grid, (unsigned)cell), emphasis[cell],
                         colour);
      else if (column < walls.shape.columns)
        buffer_repeat(text, " ", symbol_width(symbols) + 2);
    }
    buffer_put(text, '\n');
  }
  print_walls_above(text, &walls, walls.shape.rows, symbol_width(symbols) + 2);
}

void print_rule_kinds(Buffer *text, Rules rules) {
  size_t counts[RULE_KINDS] = {0}, start = text->size;
  for (size_t i = 0; i < rules.count; i++)
    counts[rules.items[i].kind]++;
  for (RuleKind kind = 0; kind < RULE_KINDS; kind++) {
    if (counts[kind])
      buffer_printf(text, "%s%s", text->size > start ? ", " : "", rule_name(kind));
    if (counts[kind] > 1)
      buffer_printf(text, " (%zu)", counts[kind]);
  }
}
