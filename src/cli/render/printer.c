#include "cli/render/printer.h"

#include "write/picture.h"

static void write_notes(Printer *printer, const Buffer *notes) {
  for (size_t at = 0; at < notes->size; at += strlen(notes->data + at + 1) + 2) {
    NoteKind kind = (NoteKind)notes->data[at];
    if (kind == NOTE_KINDS || printer->shown[kind]++ < NOTES_SHOWN)
      fprintf(stderr, "%s\n", notes->data + at + 1);
  }
}

static void write_results(Printer *printer, const Page *page) {
  const Buffer *header = &page->header;
  if (header->size && (header->size != printer->header.size ||
                       memcmp(header->data, printer->header.data, header->size) != 0)) {
    printer->header.size = 0;
    buffer_append(&printer->header, header->data, header->size);
    output_write(&printer->output, header->data, header->size);
  }
  if (!page->out.size)
    return;
  if (printer->has_results && (printer->ends_with_block || page->starts_with_block))
    output_write(&printer->output, "\n", 1);
  output_write(&printer->output, page->out.data, page->out.size);
  printer->has_results = true;
  printer->ends_with_block = page->ends_with_block;
}

void print_page(Printer *printer, const Page *page) {
  if (page->options->format == FORMAT_HTML && !printer->in_html) {
    output_write(&printer->output, html_beginning, strlen(html_beginning));
    printer->in_html = true;
  }
  write_results(printer, page);
  buffer_append(&printer->appendix, page->appendix.data, page->appendix.size);
  if (!printer->output.error)
    write_notes(printer, &page->notes);
}

Status printer_close(Printer *printer, Status status) {
  if (printer->appendix.size) {
    output_write(&printer->output, html_solutions, strlen(html_solutions));
    output_write(&printer->output, printer->appendix.data, printer->appendix.size);
  }
  if (printer->in_html)
    output_write(&printer->output, html_end, strlen(html_end));
  if (printer->appendix.failed)
    status = out_of_memory();
  buffer_free(&printer->header);
  buffer_free(&printer->appendix);
  return output_close(&printer->output, status);
}
