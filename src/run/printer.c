#include "run/printer.h"

#include "write/picture.h"

static void write_text(Run *run, const char *text) { write_results(run, text, strlen(text)); }

static void tell_notes(Printer *printer, const Page *page) {
  uint64_t most = page->run->sink->notes_shown;
  for (size_t i = 0; i < page->notes.size; i++) {
    const Note *note = &page->notes.items[i];
    assert(note->text < page->note_text.size);
    if (note->entry.index && ++*count_of_notes(&printer->shown, note->kind) > most)
      continue;
    run_tell(page->run, &(Message){.tone = note->kind->tone,
                                   .status = STATUS_BAD_INPUT,
                                   .text = page->note_text.data + note->text,
                                   .chunk = note->chunk,
                                   .entry = &note->entry});
  }
}

/* With --format input, each input file may bring another header. */
static void write_new_header(Printer *printer, const Page *page) {
  const Buffer *header = &page->header;
  if (!header->size || (header->size == printer->header.size &&
                        !memcmp(header->data, printer->header.data, header->size)))
    return;
  printer->header.size = 0;
  buffer_append(&printer->header, header->data, header->size);
  write_results(page->run, header->data, header->size);
}

static void write_out(Printer *printer, const Page *page) {
  if (!page->out.size)
    return;
  bool is_at_a_block = printer->ends_with_block || page->starts_with_block;
  if (printer->has_results && is_at_a_block && !page->continues_block)
    write_text(page->run, "\n");
  write_results(page->run, page->out.data, page->out.size);
  printer->has_results = true;
  printer->ends_with_block = page->ends_with_block;
}

void print_page(Printer *printer, Page *page) {
  if (page->settings->format == FORMAT_HTML && !printer->in_html) {
    write_text(page->run, html_beginning);
    printer->in_html = true;
  }
  write_new_header(printer, page);
  write_out(printer, page);
  buffer_append(&printer->appendix, page->appendix.data, page->appendix.size);
  if (!page->run->write_failed)
    tell_notes(printer, page);
}

void printer_close(Printer *printer, Run *run) {
  if (printer->appendix.size) {
    write_text(run, html_solutions);
    write_results(run, printer->appendix.data, printer->appendix.size);
  }
  if (printer->in_html)
    write_text(run, html_end);
  if (printer->header.failed || printer->appendix.failed)
    run_out_of_memory(run);
  buffer_free(&printer->header);
  buffer_free(&printer->appendix);
}
