/* A converted puzzle on a page. A format that cannot hold all of it refuses it. */
#pragma once

#include "commands/convert/converted.h"

/* Prints it, with any warnings, or else returns why it cannot. One with a problem always prints. */
const char *show_converted(Page *page, const Entry *entry, const Converted *converted);

/* The command's `text`. */
void print_converted(Page *page, const Entry *entry, const void *result);
