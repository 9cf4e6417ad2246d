#include "read/layouts/lines/qqwing.h"

#include "read/layouts/common/entries.h"

/* The cells of a 9x9 so many entries before the chunk's last, or NULL. */
static const uint16_t *cells_from_end(const Reader *reader, size_t back) {
  const Chunk *chunk = reader->chunk;
  if (back >= chunk_size(chunk))
    return reader->context.handed_on;
  const Entry *entry = chunk_entry(chunk, chunk_size(chunk) - 1 - back);
  if (entry->problem.size || !is_9x9(entry->shape))
    return NULL;
  return (const void *)(chunk->grids.data + entry->grid);
}

void remember_last_puzzle(Reader *reader) {
  uint16_t *kept = reader->context.handed_on;
  const uint16_t *cells = cells_from_end(reader, 0);
  if (cells)
    memmove(kept, cells, sizeof reader->context.handed_on);
  else
    memset(kept, 0, sizeof reader->context.handed_on);
}

static bool completes(const uint16_t *grid, const uint16_t *puzzle) {
  if (!grid || !puzzle)
    return false;
  for (size_t cell = 0; cell < 81; cell++)
    if (several_digits(grid[cell]) || !(grid[cell] & puzzle[cell]))
      return false;
  return memcmp(grid, puzzle, 81 * sizeof *grid) != 0;
}

static bool is_report(Line line) {
  static const char *const openings[] = {"Number of Givens: ", "The solution to the puzzle is ",
                                         "1. Round: ", "Time: ", "There are "};
  Piece text = {.text = line.text, .size = line.size};
  for (size_t i = 0; i < COUNT_OF(openings); i++)
    if (line.size >= strlen(openings[i]) && !memcmp(line.text, openings[i], strlen(openings[i])))
      return !piece_has(text, "There are ") || piece_has(text, " solutions to the puzzle");
  return false;
}

bool pass_over_solution(Reader *reader) {
  Lines *lines = &reader->lines;
  if (reader->entries < 2 || reader->options.holds_answers || reader->table.active ||
      reader->literal.active || reader->context.last_start.offset < lines->released ||
      !completes(cells_from_end(reader, 0), cells_from_end(reader, 1)))
    return true;
  Mark after = lines->cursor;
  Line line = {0};
  for (size_t i = 0; i < 3 && !line.size; i++) {
    if (chunk_size(reader->chunk) > 1 && !lines_ready(lines, 0)) {
      drop_entry(reader);
      lines->cursor = reader->context.last_start;
      reader->context.was_full = false;
      return false;
    }
    if (!lines_next(lines, &line))
      break;
  }
  if (is_report(line))
    drop_entry(reader);
  lines->cursor = after;
  return true;
}
