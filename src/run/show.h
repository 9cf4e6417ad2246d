/* How a command's result gets onto a page: as a record, as text, or as the puzzle's own text. */
#pragma once

#include "run/page.h"

/* Prints a result through the command's `record` or `text`. */
void page_print(Page *page, const Entry *entry, const void *result);

/* For a result that is left out. If the format has a header, that is due even so. */
void page_print_header(Page *page, const Entry *entry, const void *result);

/* Prints a result if --only selects its `word` (see run/settings.h), and for --format input prints
 * the puzzle in its place. */
void page_show(Page *page, const Entry *entry, unsigned word, const void *result);

/* The puzzle's own text, under its file's header. */
void page_print_input(Page *page, const Entry *entry);

/* The same with other text in its place, which ends in a NUL. */
void page_print_in_place(Page *page, const Entry *entry, const char *text, size_t size);
