#include "read/text/lines.h"

#include <assert.h>

enum { PART_BYTES = 2 << 20 };
enum { CUT = 3 }; /* in place of the size of a line end */

void lines_open(Lines *lines, Input input, const atomic_bool *cancel) {
  source_open(&lines->decoder.source, input, cancel);
  lines->cursor.number = 1;
}

void lines_close(Lines *lines) {
  source_close(&lines->decoder.source);
  buffer_free(&lines->window);
}

void lines_fail(Lines *lines, const char *failure) {
  lines->decoder.source.failure = failure;
  lines->window.size = lines->cursor.offset - lines->window_offset;
  lines->ended = true;
}

static void refill(Lines *lines) {
  Buffer *window = &lines->window;
  assert(lines->window_offset <= lines->released);
  size_t dropped = lines->released - lines->window_offset;
  if (!lines->pinned && dropped > window->size / 2) {
    window->size -= dropped;
    memmove(window->data, window->data + dropped, window->size);
    lines->window_offset = lines->released;
  }
  lines->ended = !decoder_read(&lines->decoder, window);
  if (window->failed) {
    lines->decoder.source.out_of_memory = true;
    lines_fail(lines, "out of memory");
  }
}

/* Moves `size` on to the end of the line at the cursor. Returns the size of its line end, or 0 if
 * that is not yet in the window. */
static size_t find_line_end(Lines *lines, size_t *size) {
  size_t available = lines_available(lines, lines->cursor.offset);
  if (*size >= available)
    return 0;
  const char *text = buffer_string(&lines->window) + (lines->cursor.offset - lines->window_offset);
  *size += strcspn(text + *size, "\r\n");
  while (*size < available && !text[*size]) /* a NUL ends no line */
    *size += 1 + strcspn(text + *size + 1, "\r\n");
  if (*size == available)
    return 0;
  if (text[*size] == '\r' && *size + 1 == available)
    return lines->ended; /* an LF may follow */
  return text[*size] == '\r' && text[*size + 1] == '\n' ? 2 : 1;
}

/* Where to cut the line at the cursor, if it is a list: after a comma outside strings. Else 0. */
static size_t find_cut(const Lines *lines) {
  const char *text = lines_at(lines, lines->cursor.offset);
  size_t start = strcspn(text, "[{\"',"), cut = 0;
  if (lines->cursor.number != lines->cut_line.number && (start > 80 || text[start] != '['))
    return 0;
  char quote = '\0';
  for (size_t at = 0; at < PART_BYTES; at++) {
    if (quote && text[at] == '\\')
      at++;
    else if (quote && text[at] == quote)
      quote = '\0';
    else if (!quote && (text[at] == '"' || text[at] == '\''))
      quote = text[at];
    else if (!quote && text[at] == ',')
      cut = at + 1;
  }
  return cut;
}

/* Reads until the line at the cursor is whole, or input stalls for the given time (-1: never). */
static bool await_line(Lines *lines, int milliseconds, size_t *size, size_t *ending) {
  *size = 0;
  *ending = find_line_end(lines, size);
  for (bool whole = false;;) {
    size_t cut = *size > PART_BYTES && !whole ? find_cut(lines) : 0;
    whole = *size > PART_BYTES;
    if (cut) {
      *size = cut;
      *ending = CUT;
    }
    if (*ending || lines->ended || *size > MAX_LINE_BYTES)
      break;
    if (milliseconds >= 0 && !source_ready(&lines->decoder.source, milliseconds))
      return false;
    refill(lines);
    *ending = find_line_end(lines, size);
  }
  if (*size > MAX_LINE_BYTES) {
    lines_fail(lines, "this line is longer than the limit of 64 MiB");
    *size = *ending = 0;
  }
  return true;
}

bool lines_ready(Lines *lines, int milliseconds) {
  size_t size, ending;
  return !lines->decoder.source.may_wait || await_line(lines, milliseconds, &size, &ending);
}

bool lines_exhausted(Lines *lines) {
  size_t size, ending;
  return await_line(lines, 0, &size, &ending) && !size && !ending;
}

bool lines_next(Lines *lines, Line *line) {
  size_t size, ending;
  await_line(lines, -1, &size, &ending);
  if (!ending && (!size || lines->decoder.source.failure))
    return false;
  *line = (Line){lines->cursor, lines_at(lines, lines->cursor.offset), size};
  if (ending == CUT && lines->cut_line.number != lines->cursor.number)
    lines->cut_line = lines->cursor;
  lines->cursor.offset += size + (ending == CUT ? 0 : ending);
  lines->cursor.number += ending != CUT;
  return true;
}
