#include "run/show.h"

#include "base/escape.h"
#include "run/read_back.h"

/* Every record of every command passes through here, and so this is the place for a field that
 * they all have. */
static void print_record(Page *page, const Entry *entry, const void *result) {
  bool json = page->settings->format == FORMAT_JSONL;
  Record record = {
      .text = &page->out, .header = json || page->header.size ? NULL : &page->header, .json = json};
  page->run->command->record(&record, page, entry, result);
  record_box_and_symbols(&record, chunk_puzzle(&page->chunk, entry), entry->symbols);
  record_text(&record, "unread",
              entry->unread.size ? chunk_text(&page->chunk, entry->unread) : NULL);
  record_end(&record);
}

void page_print(Page *page, const Entry *entry, const void *result) {
  if (prints_records(page->settings))
    print_record(page, entry, result);
  else
    page->run->command->text(page, entry, result);
}

/* A terminal gets the text's lines and tabs, but no other control character. */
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

static void print_header_of_input(Page *page) {
  const Chunk *chunk = &page->chunk;
  if (!page->header.size)
    print_own_text(&page->header, chunk_text(chunk, chunk->header), chunk->header.size,
                   page->settings->terminal);
}

void page_print_header(Page *page, const Entry *entry, const void *result) {
  if (page->settings->format == FORMAT_INPUT) {
    print_header_of_input(page);
  } else if (page->settings->format == FORMAT_CSV && !page->header.size) {
    size_t size = page->out.size; /* only a record yields the names, so one is taken back */
    print_record(page, entry, result);
    page->out.size = size;
  }
}

void page_print_in_place(Page *page, const Entry *entry, const char *text, size_t size) {
  print_header_of_input(page);
  page_begin_result(page, entry->layout != LAYOUT_LINE);
  print_own_text(&page->out, text, size, page->settings->terminal);
}

void page_print_input(Page *page, const Entry *entry) {
  const Chunk *chunk = &page->chunk;
  Grid puzzle = chunk_grid(chunk, entry);
  page_print_in_place(page, entry, chunk_text(chunk, entry->text), entry->text.size);
  if (entry->text.size || !puzzle.cells)
    return;
  print_to_read_back(&page->out, chunk_puzzle(chunk, entry), entry->symbols);
  buffer_put(&page->out, '\n');
}

void page_show(Page *page, const Entry *entry, unsigned word, const void *result) {
  if (!selects(page->settings, word))
    page_print_header(page, entry, result);
  else if (page->settings->format == FORMAT_INPUT)
    page_print_input(page, entry);
  else
    page_print(page, entry, result);
}
