#include "io/read/plain.h"

#include "io/read/scan.h"

enum { VALID = 0x8000 };

bool read_plain_cells(const char *text, uint16_t *cells) {
  static const uint16_t meaning[256] = {
      ['.'] = VALID | 511, ['0'] = VALID | 511, ['1'] = VALID | 1,   ['2'] = VALID | 2,
      ['3'] = VALID | 4,   ['4'] = VALID | 8,   ['5'] = VALID | 16,  ['6'] = VALID | 32,
      ['7'] = VALID | 64,  ['8'] = VALID | 128, ['9'] = VALID | 256,
  };
  unsigned valid = VALID;
  for (unsigned i = 0; i < 81; i++) {
    valid &= meaning[(uint8_t)text[i]];
    cells[i] = meaning[(uint8_t)text[i]] & 511;
  }
  return valid;
}

bool allows_plain(const ReadOptions *options) {
  return !options->symbols && (!options->box.side || is_classic(options->box));
}

static bool read_plain_line(Reader *reader) {
  Lines *lines = &reader->lines;
  Mark mark = lines->cursor;
  size_t available = lines_available(lines, mark.offset);
  if (available < 82)
    return false;
  const char *text = lines_at(lines, mark.offset);
  size_t size = text[81] == '\r' ? 83 : 82;
  uint16_t cells[81];
  if (available < size || text[size - 1] != '\n' || !read_plain_cells(text, cells))
    return false;
  lines->cursor = (Mark){mark.offset + size, mark.number + 1};
  Entry *entry = add_puzzle(reader, origin_since(reader, mark, LAYOUT_LINE), CLASSIC_SHAPE);
  if (entry)
    memcpy(chunk_puzzle(reader->chunk, entry).cells, cells, sizeof cells);
  return entry;
}

size_t read_plain_lines(Reader *reader, size_t wanted) {
  size_t count = 0;
  if (allows_plain(&reader->options))
    while (count < wanted && read_plain_line(reader))
      count++;
  return count;
}
