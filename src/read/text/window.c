#include "read/text/window.h"

#include "base/escape.h"
#include "base/utf8.h"

#include <assert.h>

void window_open(Window *window, Input input, const ReadOptions *options) {
  source_open(&window->decoder.source, input, options->cancel);
  window->options = options;
  window->may_block = true;
  window_note_line(window, 0, 1);
}

void window_close(Window *window) {
  decoder_close(&window->decoder);
  buffer_free(&window->original);
  buffer_free(&window->glyphs);
}

Piece window_piece(const Window *window, uint64_t from, uint64_t to) {
  assert(window->start <= from && from <= to && to <= window_end(window));
  return (Piece){from < to ? window->glyphs.data + (from - window->start) : "", to - from, from};
}

/* Where a glyph stands in `original`. No character has more glyphs than bytes, so if both are of
 * one size, they match one to one. */
static size_t original_index(Window *window, uint64_t offset) {
  size_t glyph = offset - window->start;
  if (window->converted == window->glyphs.size)
    return glyph;
  if (glyph < window->matched.glyph)
    window->matched.glyph = window->matched.byte = 0;
  const char *text = window->original.data + window->matched.byte;
  const char *end = window->original.data + window->converted;
  for (char ignored[4]; window->matched.glyph < glyph;)
    window->matched.glyph += next_glyphs(&text, end, ignored);
  return window->matched.byte = (size_t)(text - window->original.data);
}

Piece window_original(Window *window, uint64_t from, uint64_t to) {
  if (from == to)
    return piece_of("");
  size_t first = original_index(window, from);
  return (Piece){window->original.data + first, original_index(window, to) - first, from};
}

static void count_lines_up_to(Window *window, uint64_t offset) {
  uint64_t from = window->counted.offset;
  bool back = offset < from;
  Piece between = window_piece(window, back ? offset : from, back ? from : offset);
  const char *end = between.text + between.size, *last = NULL;
  for (const char *at = between.text; (at = memchr(at, '\n', (size_t)(end - at))); last = at++)
    window->counted.line = back ? window->counted.line - 1 : window->counted.line + 1;
  window->counted.offset = offset;
  if (!last)
    return;
  Piece before = window_piece(window, window->start, offset);
  last = back ? memrchr(before.text, '\n', before.size) : last;
  window->counted.line_start = window->start + (last ? (size_t)(last + 1 - before.text) : 0);
}

LinePlace window_place(Window *window, uint64_t offset) {
  for (; window->outer; window = window->outer)
    offset += window->outer_offset;
  count_lines_up_to(window, offset);
  return (LinePlace){window->counted.line, (uint32_t)(offset - window->counted.line_start + 1)};
}

static void drop_front(Buffer *buffer, size_t size) {
  buffer->size -= size;
  memmove(buffer->data, buffer->data + size, buffer->size);
}

static void drop_released(Window *window) {
  size_t glyphs = window->released - window->start;
  if (glyphs <= window->glyphs.size / 2 || window->outer)
    return;
  count_lines_up_to(window, window->released);
  size_t bytes = original_index(window, window->released);
  drop_front(&window->original, bytes);
  drop_front(&window->glyphs, glyphs);
  window->converted -= bytes;
  window->start = window->released;
  window->matched.glyph = window->matched.byte = 0;
}

/* The last bytes may begin a character, a colour code or a CR LF whose rest is still to come. */
static size_t count_whole_bytes(const char *text, size_t size) {
  size_t whole = size;
  for (size_t at = size; at-- && size - at <= LONGEST_CHARACTER && text[at] != '\n';) {
    if (text[at] == '\r')
      return at + 1 == size ? at : whole;
    if (text[at] == '\033' || (text[at] & 0xc0) == 0xc0)
      whole = at;
  }
  return whole;
}

/* False if the caller is not to wait. */
static bool await_input(Window *window) {
  enum { STEP_MILLISECONDS = 100, PATIENCE = 10 };
  const Source *source = &window->decoder.source;
  if (!window->may_block)
    return !window->starved && source_ready(source, 0);
  if (!window->keeps_puzzle_waiting || window->told_of_waiting || !window->options->on_wait)
    return true;
  for (int step = 0; step < PATIENCE; step++)
    if (source_ready(source, STEP_MILLISECONDS) || is_cancelled(source->cancel))
      return true;
  window->options->on_wait(source->input.name);
  window->told_of_waiting = true;
  return true;
}

static void load_block(Window *window) {
  Buffer *original = &window->original;
  drop_released(window);
  window->ended = !decoder_read(&window->decoder, original);
  size_t size = original->size - window->converted;
  if (size) {
    const char *fresh = original->data + window->converted;
    size = window->ended ? size : count_whole_bytes(fresh, size);
    append_glyphs(&window->glyphs, fresh, size);
    window->converted += window->glyphs.failed ? 0 : size;
  }
  window->decoder.source.out_of_memory |= original->failed || window->glyphs.failed;
  window->ended |= window->decoder.source.out_of_memory;
}

bool window_load(Window *window, size_t wanted) {
  enum { BRIEF_MILLISECONDS = 2 };
  uint64_t before = window_end(window);
  while (!window->ended && window_end(window) == before) {
    window->starved = !await_input(window);
    if (window->starved)
      return false;
    load_block(window);
  }
  while (!window->ended && window_end(window) - before < wanted &&
         source_ready(&window->decoder.source, BRIEF_MILLISECONDS))
    load_block(window);
  return window_end(window) > before;
}

/* The offset of the first line end from `offset` on, or else `limit`. */
static uint64_t find_line_end(Window *window, uint64_t offset, uint64_t limit) {
  if (offset < window->without_line_end.from || offset > window->without_line_end.to)
    window->without_line_end.from = window->without_line_end.to = offset;
  if (window->without_line_end.to >= limit)
    return limit;
  Piece unseen = window_piece(window, window->without_line_end.to, limit);
  const char *found = memchr(unseen.text, '\n', unseen.size);
  return window->without_line_end.to = found ? unseen.at + (size_t)(found - unseen.text) : limit;
}

bool window_line(Window *window, uint64_t offset, size_t most, Line *line) {
  uint64_t limit, end;
  do {
    limit = window_end(window) > offset + most ? offset + most + 1 : window_end(window);
    end = find_line_end(window, offset, limit);
  } while (end == limit && limit <= offset + most && window_load(window, 1));
  bool has_line_end = end<limit, is_cut = end> offset + most;
  if (!has_line_end && !is_cut &&
      (end == offset || window->starved || window->decoder.source.failure))
    return false;
  *line = (Line){window_piece(window, offset, end), end + has_line_end, is_cut};
  line->text.size -= has_line_end && end > offset && line->text.text[end - offset - 1] == '\r';
  return true;
}

void window_fail(Window *window, uint64_t offset, const char *failure) {
  if (window->starved)
    return;
  count_lines_up_to(window, offset);
  window->converted = original_index(window, offset);
  window->glyphs.size = offset - window->start;
  window->decoder.source.failure = failure;
  window->ended = true;
}

static size_t display_width(const char *text, const char *end) {
  size_t width = 0;
  while (text < end) {
    uint32_t character = utf8_next(&text, end);
    bool wide = (character >= 0x2e80 && character <= 0xd7a3) ||
                (character >= 0xff01 && character <= 0xff60);
    if (character != 0xfeff)
      width += wide ? 2 : 1;
  }
  return width;
}

/* A tab would move the text, but not the caret. */
static void print_with_arrows(Buffer *out, Piece text) {
  for (size_t tab; (tab = piece_find(text, "\t")) < text.size; text = piece_from(text, tab + 1)) {
    print_visible(out, text.text, tab);
    buffer_print(out, "→");
  }
  print_visible(out, text.text, text.size);
}

uint32_t print_excerpt(Buffer *out, Window *window, uint64_t offset) {
  enum { BEFORE = 90, AFTER = 30, MOST_EXCERPTS = 200 };
  for (; window->outer; window = window->outer)
    offset += window->outer_offset;
  uint32_t column = window_place(window, offset).column;
  if (window->excerpts++ >= MOST_EXCERPTS)
    return column;
  uint64_t line_start = offset + 1 - column;
  uint64_t from = line_start > window->released ? line_start : window->released;
  column -= (uint32_t)piece_count_if(window_piece(window, from, offset), is_continuation);
  Piece after = window_piece(window, offset, window_end(window));
  after.size = after.size < AFTER ? after.size : AFTER;
  Piece before = window_original(window, offset - from > BEFORE ? offset - BEFORE : from, offset);
  size_t start = out->size;
  print_with_arrows(out, before);
  size_t indent = out->size > start ? display_width(out->data + start, out->data + out->size) : 0;
  print_with_arrows(out, window_original(window, offset, offset + piece_find(after, "\r\n")));
  buffer_put(out, '\n');
  buffer_repeat(out, " ", indent);
  buffer_put(out, '^');
  return column;
}
