/* The reader takes an x for a blank, so it gets the text with a digit in place of each x. */
#include "commands/generate/pattern.h"

#include <errno.h>

enum { LONGEST_PATTERN = 1 << 20 }; /* in bytes */

static Status load(Run *run, const char *source, Buffer *text) {
  if (run->sink->passes_text || looks_like_cells(source)) {
    buffer_print(text, source);
    return STATUS_OK;
  }
  FILE *file = fopen(strcmp(source, "-") ? source : "/dev/stdin", "re");
  bool whole = file && buffer_read(text, file, LONGEST_PATTERN);
  const char *cause = !file || ferror(file) ? strerror(errno) : "too long for one grid";
  if (file)
    fclose(file);
  return whole || text->failed ? STATUS_OK
                               : run_fail(run, STATUS_BAD_INPUT, "--pattern %s: %s", source, cause);
}

/* The digits may clash, but the reader expects none to be more frequent than the grid is wide. A
 * grid with n marks is at least the root of n wide, so that many digits take turns. */
static void replace_marks(Buffer *text) {
  size_t marks = 0, digits = 1;
  for (size_t i = 0; i < text->size; i++)
    marks += text->data[i] == 'x' || text->data[i] == 'X';
  while (digits * digits < marks && digits < MAX_SIDE)
    digits++;
  for (size_t i = 0; i < text->size; i++)
    if (text->data[i] == 'x' || text->data[i] == 'X')
      text->data[i] = from_one[marks-- % digits];
}

static Status take_grid(Run *run, Cursor *cursor, Grid *pattern) {
  const Entry *entry = cursor_next(cursor);
  if (!entry)
    return cursor->chunk.out_of_memory ? run_out_of_memory(run) : STATUS_FAILED;
  if (entry->problem.size) {
    Buffer lines = {0};
    print_place(&lines, &cursor->chunk, entry);
    buffer_printf(&lines, "error: %s\n", chunk_text(&cursor->chunk, entry->problem));
    run_relay(run, TONE_ERROR, &lines);
    return STATUS_BAD_INPUT;
  }
  if (is_variant(entry))
    return run_fail(run, STATUS_BAD_INPUT, "--pattern takes a plain grid; give rules with --rules");
  assert(entry->shape.side); /* only an error has none */
  pattern->shape = entry->shape;
  grid_copy(*pattern, chunk_grid(&cursor->chunk, entry));
  if (cursor_next(cursor))
    return run_fail(run, STATUS_BAD_INPUT, "--pattern takes one grid, and this input has more");
  return STATUS_OK;
}

Status read_pattern(Run *run, const char *source, Grid *pattern) {
  Buffer text = {0};
  Status status = load(run, source, &text);
  if (!strchr(buffer_string(&text), '~')) /* ISS text has an x only in its size, as in ~9x9 */
    replace_marks(&text);
  const char *name =
      run->sink->passes_text || looks_like_cells(source) ? "<pattern>" : input_name(source);
  Inputs inputs = {.options = {.box = run->settings.box, .cancel = run->settings.cancel}};
  Cursor cursor = {.inputs = with_text(inputs, name, buffer_string(&text), text.size)};
  if (!status)
    status = text.failed ? run_out_of_memory(run) : take_grid(run, &cursor, pattern);
  cursor_close(&cursor);
  buffer_free(&text);
  return status;
}
