#include "read/entries/unread.h"

#include "read/text/notes.h"

void note_stated_rule(Reader *reader, Unread *unread, uint64_t at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_note_list(&unread->doubts, format, arguments);
  va_end(arguments);
  if (unread->line)
    return;
  LinePlace place = window_place(window_of(reader), at);
  unread->line = place.line;
  unread->column = place.column;
}

static bool unread_lacks_memory(const Unread *unread) {
  return unread->doubts.failed || unread->names.failed;
}

void add_unread(Unread *to, const Unread *from) {
  add_notes(&to->doubts, from->doubts.data, from->doubts.size);
  add_notes(&to->names, from->names.data, from->names.size);
  to->column = to->line ? to->column : from->column;
  to->line = to->line ? to->line : from->line;
  to->doubts.failed |= unread_lacks_memory(from);
}

/* A failure stays, so that it is noticed. */
void clear_unread(Unread *unread) {
  unread->doubts.size = unread->names.size = unread->line = unread->column = 0;
}

void copy_context(Context *to, const Context *from) {
  clear_unread(&to->unread);
  add_unread(&to->unread, &from->unread);
  to->iss.size = 0;
  if (from->iss.size)
    buffer_append(&to->iss, from->iss.data, from->iss.size);
  to->iss_at = from->iss_at;
  to->box_height = from->box_height;
  to->box_width = from->box_width;
  to->side = from->side;
  memcpy(to->symbols, from->symbols, sizeof to->symbols);
}

bool found_lacks_memory(const Found *found) {
  return found->puzzle.out_of_memory || found->answer.out_of_memory || found->text.failed ||
         found->context.iss.failed || unread_lacks_memory(&found->context.unread);
}

void clear_found(Found *found) {
  found->text.failed = found_lacks_memory(found);
  found->text.size = 0;
  chunk_clear(&found->puzzle);
  chunk_clear(&found->answer);
  copy_context(&found->context, &(Context){0});
}

bool free_unread(Unread *unread) {
  bool failed = unread_lacks_memory(unread);
  buffer_free(&unread->doubts);
  buffer_free(&unread->names);
  return failed;
}

bool free_context(Context *context) {
  bool failed = context->iss.failed;
  buffer_free(&context->iss);
  return free_unread(&context->unread) || failed;
}

void free_found(Found *found) {
  chunk_free(&found->puzzle);
  chunk_free(&found->answer);
  buffer_free(&found->text);
  free_context(&found->context);
}
