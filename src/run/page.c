#include "run/page.h"

const NoteKind note_error = {TONE_ERROR, "errors"};

void page_wipe(Page *page) {
  page->out.size = page->appendix.size = page->aside.size = page->note_text.size = 0;
  page->starts_with_block = page->ends_with_block = page->continues_block = false;
  page->notes.size = 0;
  page->tally = (Tally){0};
}

void page_free(Page *page) {
  chunk_free(&page->chunk);
  chunk_free(&page->answers);
  buffer_free(&page->out);
  buffer_free(&page->header);
  buffer_free(&page->appendix);
  buffer_free(&page->aside);
  RELEASE(page->notes);
  buffer_free(&page->note_text);
  buffer_free(&page->cause);
  buffer_free(&page->scratch);
}

bool page_lacks_memory(const Page *page) {
  return page->chunk.out_of_memory || page->answers.out_of_memory || page->out.failed ||
         page->header.failed || page->appendix.failed || page->aside.failed || page->notes.failed ||
         page->note_text.failed || page->cause.failed || page->scratch.failed;
}

bool page_shows_note(Page *page, const NoteKind *kind) {
  return *count_of_notes(&page->tally.notes, kind) < page->run->sink->notes_shown;
}

/* Returns false if the note is only counted. A fault of a whole input is always shown. */
static bool begin_note(Page *page, const NoteKind *kind, const Chunk *chunk, const Entry *entry) {
  if (kind->tone == TONE_ERROR)
    raise_status(&page->tally.status, STATUS_BAD_INPUT);
  if (entry->index && ++*count_of_notes(&page->tally.notes, kind) > page->run->sink->notes_shown)
    return false;
  return PUSH(page->notes, (Note){kind, chunk, *entry, page->note_text.size});
}

void page_note(Page *page, const NoteKind *kind, const Entry *entry, const char *format, ...) {
  if (!begin_note(page, kind, &page->chunk, entry))
    return;
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&page->note_text, format, arguments);
  va_end(arguments);
  buffer_put(&page->note_text, '\0');
}

void page_note_answer(Page *page, const NoteKind *kind, const Entry *answer, const char *text) {
  if (begin_note(page, kind, &page->answers, answer))
    buffer_append(&page->note_text, text, strlen(text) + 1);
}

void page_fail(Page *page, Status status) {
  assert(status || !page->cause.size); /* or the cause would never be told */
  raise_status(&page->failure, status);
  page->cut |= status != STATUS_OK;
}

void page_begin_result(Page *page, bool block) {
  if (!page->out.size)
    page->starts_with_block = block;
  else if (block || page->ends_with_block)
    buffer_put(&page->out, '\n');
  page->ends_with_block = block;
}

void page_continue_result(Page *page) {
  assert(!page->out.size);
  page->continues_block = page->ends_with_block = true;
}
