/* The printer hands pages to the sink one after the other, so that nobody can tell where one page
 * ended: a header is written once, and notes are counted across pages. */
#pragma once

#include "run/page.h"

/* Zeroed is ready. */
typedef struct {
  NoteCounts shown;
  Buffer header;   /* the last one written */
  Buffer appendix; /* those of all pages so far */
  bool has_results, ends_with_block, in_html;
} Printer;

void print_page(Printer *printer, Page *page);

/* Writes what goes after the last page, and frees the printer. */
void printer_close(Printer *printer, Run *run);
