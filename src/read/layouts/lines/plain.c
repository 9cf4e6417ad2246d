#include "read/layouts/lines/plain.h"

/* What holds for a cell, above its candidates. A line keeps the traits that all of its cells have.
 */
enum { PLAIN = 1 << 16, NO_DOT = 1 << 17, NO_ZERO = 1 << 18, NO_NINE = 1 << 19 };
enum { FULL = PLAIN | NO_DOT | NO_ZERO, LOW = FULL | NO_NINE };

/* Converts 81 bytes, and returns their traits. Without PLAIN, the cells are garbage. */
static uint32_t read_plain_cells(const char *text, uint16_t *cells) {
  static const uint32_t meaning[256] = {
      ['.'] = 511 | (LOW ^ NO_DOT),
      ['0'] = 511 | (LOW ^ NO_ZERO),
      ['1'] = 1 | LOW,
      ['2'] = 2 | LOW,
      ['3'] = 4 | LOW,
      ['4'] = 8 | LOW,
      ['5'] = 16 | LOW,
      ['6'] = 32 | LOW,
      ['7'] = 64 | LOW,
      ['8'] = 128 | LOW,
      ['9'] = 256 | FULL,
  };
  uint32_t traits = LOW;
#pragma GCC unroll 81
  for (unsigned i = 0; i < 81; i++) {
    uint32_t cell = meaning[(uint8_t)text[i]];
    cells[i] = (uint16_t)cell;
    traits &= cell;
    if (i % 3 == 2 && !traits) /* now and then, which also keeps the compiler from slow gathers */
      break;
  }
  return traits;
}

bool read_plain_puzzle(Reader *reader, Origin origin, const char *text) {
  const ReadOptions *options = &reader->options;
  uint16_t cells[81];
  if (options->symbols || (options->box.side && !is_9x9(options->box)))
    return false;
  uint32_t traits = read_plain_cells(text, cells);
  if (!traits || traits == (PLAIN | NO_NINE)) /* with both blanks, its digits may run from 0 */
    return false;
  reader->context.was_full = (traits & FULL) == FULL;
  Entry *entry = add_puzzle(reader, origin, SHAPE_9X9);
  if (entry)
    memcpy(reader->chunk->grids.data + entry->grid, cells, sizeof cells);
  return true;
}

static bool read_plain_line(Reader *reader) {
  Lines *lines = &reader->lines;
  Mark mark = lines->cursor;
  size_t available = lines_available(lines, mark.offset);
  if (available < 82)
    return false;
  const char *text = lines_at(lines, mark.offset);
  size_t size = text[81] == '\r' ? 83 : 82;
  Origin origin = {mark.number, mark.offset, mark.offset + size, LAYOUT_LINE};
  if (available < size || text[size - 1] != '\n' || !read_plain_puzzle(reader, origin, text))
    return false;
  lines->cursor = (Mark){origin.end_byte, mark.number + 1};
  return true;
}

size_t read_plain_lines(Reader *reader, size_t wanted) {
  size_t count = 0;
  for (bool after_full = reader->context.was_full; count < wanted && read_plain_line(reader);) {
    count++;
    if (reader->context.was_full && !after_full)
      break;
    after_full = reader->context.was_full;
  }
  return count;
}
