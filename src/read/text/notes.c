#include "read/text/notes.h"

#include "base/escape.h"

enum { LONGEST_NOTE = 400, LONGEST_NOTES = 600 };

bool has_note(const Buffer *notes, const char *note, size_t size) {
  for (size_t at = 0; at + size <= notes->size; at++)
    if ((!at || notes->data[at - 1] == ' ') && !memcmp(notes->data + at, note, size) &&
        (at + size == notes->size || notes->data[at + size] == ';'))
      return true;
  return false;
}

static void add_visible_note(Buffer *notes, const char *note, size_t size) {
  if (notes->size >= LONGEST_NOTES) {
    note = "and more";
    size = strlen(note);
  }
  if (!size || has_note(notes, note, size))
    return;
  buffer_print(notes, notes->size ? "; " : "");
  buffer_append(notes, note, size);
}

void add_note_list(Buffer *notes, const char *format, va_list arguments) {
  char text[LONGEST_NOTE];
  vsnprintf(text, sizeof text, format, arguments);
  Buffer visible = {0};
  print_visible(&visible, text, strlen(text));
  add_visible_note(notes, visible.data, visible.size);
  notes->failed |= visible.failed;
  buffer_free(&visible);
}

void add_note(Buffer *notes, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_note_list(notes, format, arguments);
  va_end(arguments);
}

void add_notes(Buffer *notes, const char *others, size_t size) {
  while (size) {
    const char *joint = memmem(others, size, "; ", 2);
    size_t note = joint ? (size_t)(joint - others) : size, taken = joint ? note + 2 : note;
    add_visible_note(notes, others, note);
    others += taken;
    size -= taken;
  }
}
