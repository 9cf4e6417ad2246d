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

static void add_part_text(Parts *to, Buffer *kept, const Buffer *text) {
  to->is_unfit |= kept->size && text->size;
  kept->failed |= text->failed;
  if (text->size)
    buffer_append(kept, text->data, text->size);
}

static void add_parts_of_a_kind(Parts *to, const Parts *from) {
  add_part_text(to, &to->map, &from->map);
  add_part_text(to, &to->list, &from->list);
  add_part_text(to, &to->sums, &from->sums);
  to->need_not_cover |= from->need_not_cover;
  to->is_unfit |= from->is_unfit;
  add_unread(&to->unread, &from->unread);
}

void add_unapplied(Context *to, const Context *from) {
  add_unread(&to->unread, &from->unread);
  add_parts_of_a_kind(&to->cages, &from->cages);
  add_parts_of_a_kind(&to->regions, &from->regions);
}

static void clear_parts(Parts *parts) {
  parts->map.size = parts->list.size = parts->sums.size = 0;
  parts->need_not_cover = parts->is_unfit = false;
  clear_unread(&parts->unread);
}

static bool parts_lack_memory(const Parts *parts) {
  return parts->map.failed || parts->list.failed || parts->sums.failed ||
         unread_lacks_memory(&parts->unread);
}

static bool context_lacks_memory(const Context *context) {
  return context->iss.failed || unread_lacks_memory(&context->unread) ||
         parts_lack_memory(&context->cages) || parts_lack_memory(&context->regions);
}

void copy_context(Context *to, const Context *from) {
  clear_unread(&to->unread);
  clear_parts(&to->cages);
  clear_parts(&to->regions);
  add_unapplied(to, from);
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
         found->cells_without_boxes.failed || context_lacks_memory(&found->context);
}

void clear_found(Found *found) {
  found->text.failed = found_lacks_memory(found);
  found->text.size = found->cells_without_boxes.size = 0;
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

static void free_parts(Parts *parts) {
  buffer_free(&parts->map);
  buffer_free(&parts->list);
  buffer_free(&parts->sums);
  free_unread(&parts->unread);
}

bool free_context(Context *context) {
  bool failed = context_lacks_memory(context);
  buffer_free(&context->iss);
  free_unread(&context->unread);
  free_parts(&context->cages);
  free_parts(&context->regions);
  return failed;
}

void free_found(Found *found) {
  chunk_free(&found->puzzle);
  chunk_free(&found->answer);
  buffer_free(&found->text);
  RELEASE(found->cells_without_boxes);
  free_context(&found->context);
}
