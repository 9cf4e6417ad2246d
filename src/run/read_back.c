#include "run/read_back.h"

#include "read/reader.h"
#include "write/grids.h"
#include "write/in_full.h"

#include <ctype.h>

static bool is_read_as(Grid grid, const Buffer *line) {
  ReadOptions options = {.box = grid.shape};
  uint64_t index = 0;
  Reader *reader =
      reader_open((Input){"", -1, .bytes = line->data, .size = line->size}, &options, &index);
  if (!reader)
    return false;
  Chunk chunk = {0};
  reader_read(reader, &chunk, 1);
  Grid read = chunk_size(&chunk) ? chunk_grid(&chunk, chunk_entry(&chunk, 0)) : (Grid){0};
  bool same = read.cells && same_shape(read.shape, grid.shape) && grid_equal(read, grid);
  chunk_free(&chunk);
  reader_close(reader);
  return same;
}

bool symbols_read_back(Grid grid, Symbols symbols) {
  if (has_plain_digits(symbols, grid.shape) || !is_classic_shape(grid.shape))
    return true;
  if (!isalnum((uint8_t)symbols.blank)) /* a sign from --blank cannot pass for a digit */
    symbols.blank = 0;
  Buffer line = {0};
  print_puzzle(&line, grid, symbols);
  bool same = !line.failed && is_read_as(grid, &line);
  buffer_free(&line);
  return same;
}

bool cells_read_back(Puzzle puzzle, Symbols symbols) {
  Shape shape = puzzle.grid.shape;
  if (is_samurai(shape))
    return true;
  return is_classic(puzzle) && !has_unusual_boxes(shape) &&
         (!symbols.pencil_marks || is_9x9(shape)) && symbols_read_back(puzzle.grid, symbols);
}

void print_to_read_back(Buffer *text, Puzzle puzzle, Symbols symbols) {
  if (!cells_read_back(puzzle, symbols) && can_print_in_full(puzzle))
    print_in_full(text, puzzle);
  else
    print_puzzle(text, puzzle.grid, symbols);
}
