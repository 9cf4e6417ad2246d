/* A grid of cells with values is also a plain list of cells, in which every value is a given. What
 * tells f-puzzles from that is a rule, or an empty object for a cell. */
#include "base/escape.h"
#include "read/layouts/variants/fpuzzles.h"
#include "read/tokens/scan.h"

#include <stdio.h>

enum { MOST_WORDS = 1 << 16, DEEPEST = 8 };

typedef struct {
  int depth, grid_depth; /* that of the key "grid", or 0 */
  bool in_grid, has_size, has_sign;
  size_t values, regions;
  char other_switch[41]; /* a key beside the grid that is true */
} Signs;

static void note_key(Signs *signs, Piece key, const char *value) {
  if (signs->in_grid && signs->depth > signs->grid_depth) {
    signs->values += piece_is(key, "value");
    signs->regions += piece_is(key, "region");
    signs->has_sign |= is_among(key, "parity givenpencilmarks");
    return;
  }
  signs->in_grid = piece_is(key, "grid");
  signs->grid_depth = signs->in_grid ? signs->depth : signs->grid_depth;
  if (!strncmp(value, "true", 4) && signs->depth <= 2 && !piece_is(key, "highlightconflicts"))
    snprintf(signs->other_switch, sizeof signs->other_switch, "%.*s", (int)key.size, key.text);
  signs->has_size |= piece_is(key, "size");
  signs->has_sign |= (signs->depth > 2 && is_among(key, "cell cells lines")) ||
                     (piece_is(key, "negative") && strncmp(value, "[]", 2) != 0) ||
                     (is_among(key, "diagonal antiknight antiking disjointgroups nonconsecutive") &&
                      !strncmp(value, "true", 4));
}

static Signs find_signs(Reader *reader, Mark first) {
  Mark cursor = reader->lines.cursor;
  Buffer glyphs = {0};
  Signs signs = {0};
  reader->lines.cursor = first;
  Scan scan = scan_from_cursor(&reader->lines, &glyphs);
  char kind = scan_next(&scan);
  for (size_t i = 0; kind && i < MOST_WORDS && signs.depth < DEEPEST;
       i++, kind = scan_next(&scan)) {
    if (kind == '\n' && signs.depth <= 0)
      break;
    signs.depth += is_one_of(kind, "[{") - is_one_of(kind, "]}");
    signs.has_sign |= kind == '{' && signs.in_grid && scan.rest.text[0] == '}';
    const char *colon = kind == SCAN_WORD ? scan.rest.text + strspn(scan.rest.text, "+-\" ") : "";
    if (*colon == ':' && colon > scan.rest.text)
      note_key(&signs, scan.word, skip_spaces(colon + 1));
  }
  reader->chunk->out_of_memory |= glyphs.failed;
  buffer_free(&glyphs);
  reader->lines.cursor = cursor;
  return signs.has_size && signs.grid_depth ? signs : (Signs){0};
}

bool shows_fpuzzles(Reader *reader, Mark first) {
  Signs signs = find_signs(reader, first);
  return signs.has_sign || (signs.regions && signs.regions < signs.values);
}

void warn_if_like_fpuzzles(Reader *reader, Mark first, uint64_t before) {
  Chunk *chunk = reader->chunk;
  Signs signs = find_signs(reader, first);
  if (!*signs.other_switch || chunk->out_of_memory)
    return;
  size_t start = chunk->text.size;
  buffer_print(&chunk->text, "this was read as a list of cells; if it is from f-puzzles, \"");
  print_visible(&chunk->text, signs.other_switch, strlen(signs.other_switch));
  buffer_print(&chunk->text, "\" may be a rule that was not applied");
  Span warning = chunk_end_span(chunk, start);
  for (size_t i = 1; i <= reader->entries - before; i++)
    chunk_entry(chunk, chunk_size(chunk) - i)->warning = warning;
}
