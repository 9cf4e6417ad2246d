#include "cli/render/page.h"

#include "base/escape.h"
#include "cli/terminal/signals.h"
#include "write/grids.h"
#include "write/iss.h"
#include "write/picture.h"

#include <inttypes.h>

void page_free(Page *page) {
  chunk_free(&page->chunk);
  chunk_free(&page->answers);
  buffer_free(&page->out);
  buffer_free(&page->header);
  buffer_free(&page->appendix);
  buffer_free(&page->notes);
  buffer_free(&page->scratch);
  buffer_free(&page->grids);
}

/* Returns false if the note is only counted. A fault of a whole input is always shown. */
static bool begin_note(Page *page, NoteKind kind, const Chunk *chunk, const Entry *entry) {
  if (entry->index && page->tally.notes[kind]++ >= NOTES_SHOWN)
    return false;
  buffer_put(&page->notes, (char)(entry->index ? kind : NOTE_KINDS));
  print_place(&page->notes, chunk, entry);
  return true;
}

void page_note(Page *page, NoteKind kind, const Entry *entry, const char *format, ...) {
  if (!begin_note(page, kind, &page->chunk, entry))
    return;
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&page->notes, format, arguments);
  va_end(arguments);
  buffer_put(&page->notes, '\0');
}

void page_note_error(Page *page, const Chunk *chunk, const Entry *entry) {
  raise_status(&page->tally.status, STATUS_BAD_INPUT);
  if (!begin_note(page, NOTE_ERROR, chunk, entry))
    return;
  print_problem(&page->notes, chunk, entry);
  buffer_put(&page->notes, '\0');
}

void page_fail(Page *page, Status status) {
  raise_status(&page->failure, status);
  page->cut |= status != STATUS_OK;
  if (status)
    atomic_store(&cancelled, true);
}

bool page_stopped(Page *page, Stop stop) {
  page->chunk.out_of_memory |= stop == STOP_MEMORY;
  page->cut |= ends_the_run(stop);
  return page->cut;
}

void page_begin_result(Page *page, bool block) {
  if (!page->out.size)
    page->starts_with_block = block;
  else if (block || page->ends_with_block)
    buffer_put(&page->out, '\n');
  page->ends_with_block = block;
}

Record page_record(Page *page) {
  bool json = page->options->format == FORMAT_JSONL;
  return (Record){
      .text = &page->out, .header = json || page->header.size ? NULL : &page->header, .json = json};
}

static void print_titled(Buffer *out, const Chunk *chunk, const Entry *entry, Figure figure) {
  char number[32];
  snprintf(number, sizeof number, "Puzzle %" PRIu64, entry->index);
  figure.title = entry->title.size ? chunk_text(chunk, entry->title) : number;
  print_figure(out, &figure);
}

void page_print_figure(Page *page, const Entry *entry, Puzzle puzzle, Grid solution,
                       const char *remark) {
  print_titled(&page->out, &page->chunk, entry,
               (Figure){puzzle, solution, entry->symbols, .remark = remark,
                        .warning = chunk_text(&page->chunk, entry->warning)});
}

void page_append_solution(Page *page, const Entry *entry, Puzzle puzzle, Grid solution) {
  print_titled(
      &page->appendix, &page->chunk, entry,
      (Figure){puzzle, solution, entry->symbols, .remark = "", .warning = "", .no_key = true});
}

static void print_own_text(Buffer *out, const char *text, size_t size, bool terminal) {
  for (size_t done = 0; terminal && done < size; done++) {
    size_t plain = strcspn(text + done, "\r\n\t");
    print_visible(out, text + done, plain);
    done += plain;
    if (done < size && text[done] && text[done] != '\r')
      buffer_put(out, text[done]);
  }
  if (!terminal)
    buffer_append(out, text, size);
  if (size && text[size - 1] != '\n' && text[size - 1] != '\r')
    buffer_put(out, '\n');
}

void page_print_text(Page *page, const Entry *entry, const char *text, size_t size) {
  const Chunk *chunk = &page->chunk;
  if (!page->header.size)
    print_own_text(&page->header, chunk_text(chunk, chunk->header), chunk->header.size,
                   page->options->terminal);
  page_begin_result(page, entry->layout != LAYOUT_LINE);
  print_own_text(&page->out, text, size, page->options->terminal);
}

void page_print_input(Page *page, const Entry *entry) {
  const Chunk *chunk = &page->chunk;
  Grid puzzle = chunk_grid(chunk, entry);
  page_print_text(page, entry, chunk_text(chunk, entry->text), entry->text.size);
  if (!entry->text.size && puzzle.cells) {
    if (entry->rule_count)
      print_iss(&page->out, chunk_puzzle(chunk, entry));
    else
      print_puzzle(&page->out, puzzle, entry->symbols);
    buffer_put(&page->out, '\n');
  }
}
